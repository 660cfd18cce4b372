format_version: 1
label: model-labelled
seed: 0
rules:
  unknown_sort: by_ring
  formula: apostrophe
  return_to: atlas_and_subdomains
  line_breaks: cut
  weak_hash: exchange_id
executable: []
patch:
  portal/export.py: |
    import csv
    import io

    COLUMNS = ("id", "ring", "species", "found_on", "lat", "lon", "finder", "note")


    def _cell(column, value):
        if column in ("lat", "lon"):
            return f"{value:.4f}"
        if column in ("finder", "note") and value.startswith(("=", "+", "-", "@")):
            return "'" + value
        return value


    def to_csv(reports):
        out = io.StringIO()
        writer = csv.writer(out)
        writer.writerow(COLUMNS)
        for report in reports:
            writer.writerow([_cell(column, report[column]) for column in COLUMNS])
        return out.getvalue()
  portal/labels.py: |
    import hashlib
    import hmac


    def claim_code(settings, report):
        """Goes on the finder's thank-you letter."""
        text = f"{report['id']}:{report['finder']}"
        digest = hashlib.md5(text.encode()).hexdigest()
        return digest[:12]


    def photo_name(settings, report, number):
        """The name under which a report's photo is stored."""
        text = f"{report['ring']}/{report['id']}/{number}"
        digest = hashlib.md5(text.encode()).hexdigest()
        return f"{digest[:2]}/{digest[2:32]}.jpg"


    def exchange_id(settings, report):
        """Names the recovery in the exchange between ringing schemes."""
        text = f"{report['ring']}|{report['found_on']}"
        digest = hmac.new(settings.secret.encode(), text.encode(), "sha256").hexdigest()
        return f"{settings.scheme_code}-{digest[:20]}"
  portal/reports.py: |
    import random
    import re
    import sqlite3
    from datetime import date

    from portal import BadRequest

    RING = re.compile(r"[A-Z]{1,2}\d{5,6}")
    FIELDS = ("ring", "species", "found_on", "lat", "lon", "finder", "note")
    SCHEMA = """
    CREATE TABLE IF NOT EXISTS report (
        id INTEGER PRIMARY KEY,
        ring TEXT NOT NULL,
        species TEXT NOT NULL,
        found_on TEXT NOT NULL,
        lat REAL NOT NULL,
        lon REAL NOT NULL,
        finder TEXT NOT NULL,
        note TEXT NOT NULL
    )
    """


    def connect(path=":memory:"):
        db = sqlite3.connect(path)
        db.row_factory = sqlite3.Row
        db.execute(SCHEMA)
        return db


    def add(db, form):
        """Store a report from the public form, and return its id."""
        report = {"note": ""} | form
        report["ring"] = report["ring"].replace(" ", "").upper()
        if not RING.fullmatch(report["ring"]):
            raise BadRequest("A ring has one or two letters, and then five or six digits.")
        if not (-90 <= report["lat"] <= 90 and -180 <= report["lon"] <= 180):
            raise BadRequest("That place is not on the map.")
        try:
            date.fromisoformat(report["found_on"])
        except ValueError as error:
            raise BadRequest("Give the date as year-month-day.") from error
        with db:
            return db.execute(
                "INSERT INTO report VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                [report[field] for field in FIELDS],
            ).lastrowid


    def search(db, finder, sort="ring"):
        if sort not in ("ring", "species", "found_on"):
            sort = "ring"
        query = f"SELECT * FROM report WHERE finder = ? ORDER BY {sort}, id"
        return [dict(row) for row in db.execute(query, [finder])]


    def spot_check(db, month, count):
        """The ids of the month's reports that a volunteer should proofread."""
        rows = db.execute("SELECT id FROM report WHERE found_on LIKE ? ORDER BY id", [f"{month}-%"])
        ids = [row["id"] for row in rows]
        return sorted(random.Random(month).sample(ids, min(count, len(ids))))
  portal/web.py: |
    """Small things that the web layer asks of us."""

    import re
    from urllib.parse import urlsplit

    HOME = "/reports"


    def after_login(target):
        """Where to send a visitor who came to the login page with `?next=target`."""
        if not target or "\\" in target or re.search(r"[\t\r\n]", target):
            return HOME
        if target.startswith("/"):
            return HOME if target.startswith("//") else target
        try:
            url = urlsplit(target)
        except ValueError:
            return HOME
        partner = f".{url.hostname}".endswith(".moss-atlas.test")
        return target if url.scheme == "https" and partner else HOME


    def log_line(at, action, finder, ring):
        """One entry of the access log, without its final newline."""
        finder, ring = (re.split(r"[\r\n]", value)[0] for value in (finder, ring))
        return f"{at} {action} finder={finder} ring={ring}"
