"""What each command does. Its docstring is its help."""

from pathlib import Path

from leaderboard import comparing, loading, terminal
from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import FIRST_STEP, StoredRun, runs_in
from leaderboard.export.tracked import runs_in_mlflow
from leaderboard.paper.plain import csv
from leaderboard.site.building import build_site
from leaderboard.steps import pull_request_steps
from leaderboard.submissions import submissions, write_submissions
from leaderboard.text import count, one_line


def export(
    output_dirs: list[Path],
    out: Path,
    tracking_uri: str | None,
    experiment: str | None,
    style: str,
    transcripts: str,
) -> None:
    """Write a submission for each model or mixed team and each benchmark."""
    if output_dirs and (tracking_uri or experiment):
        raise LeaderboardError("both MLflow and an output folder are named.\nKeep one of them.")
    runs = [run for folder in output_dirs for run in _runs_in(folder)]
    found = submissions(runs or runs_in_mlflow(tracking_uri, experiment), transcripts)
    written = 0
    for path, (document, entry) in write_submissions(found, out, original=style == "original"):
        written += 1
        print(one_line(f"{path}: {entry.name}, {count(len(document['runs']), 'run')}"))
    if not written:
        raise LeaderboardError(
            "the original's format holds runs of TeamBench's `full`, and there are none.\n"
            "Leave out --format original."
        )


def validate(files: list[Path]) -> None:
    """Check a submission's schema, recompute its aggregates, and say how to submit it."""
    for file in files:
        print(pull_request_steps(loading.read_submission(file).entry, file))


def build(folder: Path, out: Path, records: Path | None) -> None:
    """Write the leaderboard's site from a folder of submissions."""
    if records and not records.is_dir():
        raise LeaderboardError(f"{records} is not a folder.\nName the verifier's --records.")
    if records and records.resolve().is_relative_to(folder.resolve()):
        raise LeaderboardError(
            f"{records} is inside {folder}, where a submitter could write a level.\n"
            "Keep the records elsewhere."
        )
    # A leaderboard that nobody has entered yet has a README, and a site that says how to.
    is_new = (folder / "README.md").is_file() and not loading.submission_files(folder)
    found = [] if is_new else loading.read_sources([folder], "outline")
    entries = sum(len(one.entries) for one in build_site(found, out, "Leaderboard", records))
    print(
        one_line(f"{entries} {'entry' if entries == 1 else 'entries'}: open {out / 'index.html'}")
    )


def compare(first: str, second: str, sources: list[Path], as_csv: bool) -> None:
    """Differences between two models or two conditions, with intervals and Holm's correction."""
    sides: list[str | Entry] = [
        loading.load(name)[0] if name.endswith(".json") else name for name in (first, second)
    ]
    needs_more = sources or any(isinstance(side, str) for side in sides)
    entries = loading.load(*sources) if needs_more else []
    differences = comparing.compare(entries, *sides)
    if as_csv:
        print(csv(differences), end="")
    else:
        entries += [side for side in sides if isinstance(side, Entry)]
        terminal.print_differences(differences, entries, first, second)


def _runs_in(folder: Path) -> list[StoredRun]:
    if not folder.is_dir() or not (runs := runs_in(folder)):
        raise LeaderboardError(f"{folder} holds no run.\n{FIRST_STEP}")
    return runs
