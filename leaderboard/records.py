"""What the verifier has established about a submission, in a folder that submitters cannot write.

A record is named for its submission's digest, so any change to the submission leaves it behind.
"""

from pathlib import Path

from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.reading import Json, read_json
from leaderboard.submission.writing import write_json

FORMAT_VERSION = 1
LEVELS = ("Self-reported", "Regraded", "Held out")


def read_record(folder: Path, digest: str) -> Json:
    path = folder / f"{digest}.json"
    if not path.exists():
        return {}
    record = read_json(path)
    if (record.get("format_version"), record.get("digest")) != (FORMAT_VERSION, digest):
        raise LeaderboardError(
            f"{path} is no record of format {FORMAT_VERSION} for that digest.\n"
            "Delete it and verify the submission again, or upgrade coordbench."
        )
    return record


def add_to_record(folder: Path, entry: Entry, **findings: Json) -> None:
    head = {"format_version": FORMAT_VERSION, "digest": entry.digest, "title": entry.title}
    write_json(folder / f"{entry.digest}.json", head | read_record(folder, entry.digest) | findings)


def level(entry: Entry) -> int:
    """An index into `LEVELS`. Each level needs the one before it."""
    return 0 if "regraded" not in entry.record else 1 + ("held_out" in entry.record)
