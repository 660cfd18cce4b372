"""Entries from wherever results lie: output folders, submissions, or the original's files."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from leaderboard.checking import check
from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import FIRST_STEP, StoredRun, runs_in
from leaderboard.reading import read_json
from leaderboard.stats.original import ablation_entry, is_ablation
from leaderboard.submissions import Submission, submissions


def load(*sources: str | Path) -> list[Entry]:
    """An entry for each model or mixed team and each benchmark. By default, from `outputs`."""
    found = read_sources([Path(source) for source in sources or ["outputs"]], "none")
    return tell_apart(entry for _, entry in found)


def read_sources(sources: Sequence[Path], transcripts: str) -> Iterator[Submission]:
    """One at a time, since the work in many submissions would not fit in memory."""
    runs: list[StoredRun] = []
    files: list[Path] = []
    for source in sources:
        if not source.exists():
            raise LeaderboardError(f"{source} does not exist.\n{FIRST_STEP}")
        if not source.is_dir():
            files.append(source)
        elif stored := runs_in(source):
            runs += stored
        elif listed := submission_files(source):
            files += listed
        else:
            raise LeaderboardError(f"{source} holds no run and no submission.\n{FIRST_STEP}")
    yield from map(_read, files)
    if runs:
        yield from submissions(runs, transcripts)


def read_submission(path: Path) -> Submission:
    document = read_json(path)
    return Submission(document, check(document, path))


def submission_files(folder: Path) -> list[Path]:
    """A link could lead out of the folder, so it is refused."""
    files = sorted(folder.glob("*.json"))
    for file in filter(Path.is_symlink, files):
        raise LeaderboardError(f"{file} is a link.\nPut the file itself there.")
    return files


def tell_apart(entries: Iterable[Entry]) -> list[Entry]:
    """Each entry once, under a name that no other of its benchmark has."""
    unique = list({entry.digest: entry for entry in entries}.values())
    namesakes: dict[tuple[str, str], list[Entry]] = {}
    for entry in unique:
        namesakes.setdefault((entry.benchmark, entry.name), []).append(entry)
    for group in (group for group in namesakes.values() if len(group) > 1):
        traits = [entry.traits for entry in group]
        keys = [key for key in traits[0] if len({str(own.get(key)) for own in traits}) > 1][:2]
        words = [", ".join(f"{key}={own.get(key)}" for key in keys) for own in traits]
        for entry, own in zip(group, words, strict=True):
            entry.qualifier = own if words.count(own) == 1 else entry.digest[:8]
    return unique


def _read(path: Path) -> Submission:
    document = read_json(path)
    if is_ablation(document):
        return Submission({"runs": []}, ablation_entry(document, path))
    return Submission(document, check(document, path))
