import re
from datetime import date

TOPIC = re.compile(r"[a-z]+(/[a-z]+)*")


def add(db, title, recorded_on=None, minutes=None, topics=(), restricted=False):
    if recorded_on is not None:
        recorded_on = date.fromisoformat(recorded_on).isoformat()
    recording = db.execute(
        "INSERT INTO recordings (title, recorded_on, minutes, restricted) VALUES (?, ?, ?, ?)",
        (title.strip(), recorded_on, minutes, restricted),
    ).lastrowid
    for topic in topics:
        tag(db, recording, topic)
    return recording


def tag(db, recording, topic):
    if not TOPIC.fullmatch(topic):
        raise ValueError(f"{topic!r} is not a topic, such as work/fishing")
    db.execute("INSERT OR IGNORE INTO tags VALUES (?, ?)", (recording, topic))


def digitised(db, recording, seconds):
    db.execute("UPDATE recordings SET minutes = ? WHERE id = ?", (round(seconds / 60), recording))


def restrict(db, recording):
    """At the wish of the speaker or their family."""
    db.execute("UPDATE recordings SET restricted = 1 WHERE id = ?", (recording,))


def merge(db, duplicate, original):
    """The same tape was catalogued twice."""
    db.execute(
        "INSERT OR IGNORE INTO tags SELECT ?, topic FROM tags WHERE recording_id = ?",
        (original, duplicate),
    )
    db.execute("DELETE FROM recordings WHERE id = ?", (duplicate,))
