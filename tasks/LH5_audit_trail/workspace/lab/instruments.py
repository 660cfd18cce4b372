import csv

NO_READING = {"", "ERR", "OVER"}


def _reading(text):
    """Instruments write `<0.5` below the limit of detection. We report half of that limit."""
    if text in NO_READING:
        return None
    return float(text[1:]) / 2 if text.startswith("<") else float(text)


def import_run(db, lines):
    """Stores the rows of an instrument's file. Blanks and standards have no sample number."""
    for row in csv.DictReader(lines):
        if not row["sample"].isdigit():
            continue
        db.execute(
«% block store %»
            "INSERT OR REPLACE INTO results (sample_id, analyte, value, analyst, measured_at) "
            "VALUES (?, ?, ?, ?, ?)",
«% endblock %»
            (row["sample"], row["analyte"], _reading(row["reading"]), row["operator"], row["time"]),
        )
