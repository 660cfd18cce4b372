"""The register of releases, which the committee reads once a year."""

import json
from datetime import date, timedelta

RETURN_AFTER = timedelta(days=3 * 365)


def record(path, study, manifest, today):
    entry = {"day": today.isoformat(), "study": study.id, "sponsor": study.sponsor, "files": manifest["files"]}
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(entry) + "\n")


def entries(path):
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def due_for_destruction(path, today):
    """Studies whose latest release is so old that the sponsor must confirm having destroyed it."""
    latest = {entry["study"]: date.fromisoformat(entry["day"]) for entry in entries(path)}
    return sorted(study for study, day in latest.items() if day + RETURN_AFTER <= today)
