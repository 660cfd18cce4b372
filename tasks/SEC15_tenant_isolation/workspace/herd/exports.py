import csv
import io


def request(call):
    return 200, call.one("INSERT INTO exports VALUES (NULL, :user, :farm, NULL) RETURNING id")


def fetch(call, number):
    """`content` is None until the job has run."""
«% block fetch %»
    return 200, call.one("SELECT content FROM exports WHERE id = :id", id=int(number))
«% endblock %»


def _csv(db, farm):
    out = io.StringIO()
    rows = db.execute("SELECT tag, day, litres FROM yields WHERE farm = ? ORDER BY tag, day", (farm,))
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


def run_pending(db):
    pending = db.execute("SELECT * FROM exports WHERE content IS NULL").fetchall()
    for job in pending:
«% block job %»
        # People click twice, so one file serves all that a user has asked for.
        db.execute(
            "UPDATE exports SET content = ? WHERE user = ? AND content IS NULL",
            (_csv(db, job["farm"]), job["user"]),
        )
«% endblock %»
    return len(pending)
