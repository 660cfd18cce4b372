"""What each command does. Its docstring is its help."""

import logging
from pathlib import Path

from leaderboard import comparing, loading, terminal
from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import FIRST_STEP, StoredRun, runs_in
from leaderboard.export.tracked import runs_in_mlflow
from leaderboard.paper.latex import latex
from leaderboard.paper.plain import csv
from leaderboard.site.building import build_site
from leaderboard.steps import pull_request_steps
from leaderboard.study import Plot, draw, load_study
from leaderboard.study.study import with_nulls
from leaderboard.submissions import HELD, submissions, write_submissions
from leaderboard.text import count, one_line

log = logging.getLogger("leaderboard")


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
    for path, (document, entry) in write_submissions(found, out, style=style):
        written += 1
        print(one_line(f"{path}: {entry.name}, {count(len(document['runs']), 'run')}"))
    if not written:
        raise LeaderboardError(
            f"the original's format holds finished runs of {HELD[style]}, and there are none.\n"
            f"Leave out --format {style}."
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


def plot(
    sources: list[str],
    x: str,
    y: str,
    by: list[str],
    facet: list[str],
    where: list[str],
    over: list[str],
    out: Path,
) -> None:
    """Draw a metric against a key, and write its numbers beside the figure as CSV."""
    asked = Plot(x, y, tuple(by), tuple(facet), _pairs(where), tuple(over))
    numbers = draw(study := load_study(*sources), asked, out)
    out.with_suffix(".csv").write_text(csv(with_nulls(numbers)), encoding="utf-8")
    for warning in asked.warnings(study, numbers):
        log.warning("%s", warning)
    print(one_line(f"Wrote {out} and {out.with_suffix('.csv')}"))


def compare(
    first: str,
    second: str,
    sources: list[str],
    key: str | None,
    metrics: list[str],
    where: list[str],
    over: list[str],
    as_csv: bool,
    tex: str | None,
) -> None:
    """Test two values of any key against each other, with intervals and Holm's correction."""
    if as_csv and tex == "-":
        raise LeaderboardError("both CSV and LaTeX would be printed.\nUse --latex FILE.")
    if tex and (Path(tex).is_dir() or Path(tex).suffix in (".json", ".db")):
        raise LeaderboardError(f"--latex would write to {tex}.\nName the sources before --latex.")
    asked = comparing.Question(first, second, key, metrics, _pairs(where), over)
    differences, tables = comparing.answer(asked, sources)
    if tex and tex != "-":
        Path(tex).parent.mkdir(parents=True, exist_ok=True)
        Path(tex).write_text("\n".join(map(latex, tables)), encoding="utf-8")
    if as_csv or tex == "-":
        print(csv(differences) if as_csv else "\n".join(map(latex, tables)), end="")
    else:
        terminal.print_tables(tables)


def _pairs(where: list[str]) -> dict[str, str]:
    """A key that is named twice has both values."""
    pairs: dict[str, list[str]] = {}
    for key, has_value, value in (one.partition("=") for one in where):
        if not has_value:
            raise LeaderboardError(f"--where {key} has no value.\nWrite --where {key}=VALUE.")
        pairs.setdefault(key, []).append(value)
    return {key: ",".join(values) for key, values in pairs.items()}


def _runs_in(folder: Path) -> list[StoredRun]:
    if folder.is_file():
        raise LeaderboardError(
            f"{folder} is a file, and only run folders can be exported.\n"
            "Name a sweep's output folder, or read this file with `report` or `compare`."
        )
    if not folder.is_dir() or not (runs := runs_in(folder)):
        raise LeaderboardError(f"{folder} holds no run.\n{FIRST_STEP}")
    return runs
