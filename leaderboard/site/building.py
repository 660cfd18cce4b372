"""Writing a site, so that a bad submission leaves the old one as it was."""

import json
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from leaderboard.benchmarks import benchmark_named, benchmarks_of
from leaderboard.benchmarks.base import Benchmark
from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.loading import tell_apart
from leaderboard.reading import Json
from leaderboard.records import read_record
from leaderboard.site.pages import write_pages
from leaderboard.submissions import Submission

_MARK = ".coordbench-site"
_PAGES = ("index.html", "run.html", *(benchmark.page for benchmark in benchmarks_of([])))
_OURS = (*_PAGES, "boards", "entries", "runs", "static")


def build_site(
    submissions: Iterable[Submission], out: Path, title: str, records: Path | None = None
) -> list[Benchmark[Any]]:
    if not (out / _MARK).exists() and (taken := [n for n in _OURS if (out / n).exists()]):
        raise LeaderboardError(
            f"{out / taken[0]} is not part of an earlier site, and would be replaced.\n"
            "Name another folder with --out."
        )
    with tempfile.TemporaryDirectory() as scratch:
        draft, entries, run_links = Path(scratch), [], {}
        for document, entry in submissions:
            entry.record = read_record(records, entry.digest) if records else {}
            run_links[entry.slug] = _write_runs(document, entry, draft / "runs" / entry.slug)
            entries.append(entry)
        benchmarks = [one for one in benchmarks_of(tell_apart(entries)) if one.entries]
        write_pages(benchmarks, run_links, title, draft)
        shutil.copytree(Path(__file__).with_name("static"), draft / "static")
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).write_text("format_version: 1\n")
        for name in _OURS:
            _remove(out / name)
            if (draft / name).exists():
                shutil.move(draft / name, out / name)
    return benchmarks


def _write_runs(document: Json, entry: Entry, folder: Path) -> dict[str, int]:
    """Returns each file's number, by its heading. A page in a folder may fetch only scripts."""
    groups: dict[str, list[Json]] = {}
    for title, run in benchmark_named(entry.benchmark).runs(document, entry):
        groups.setdefault(title, []).append(run)
    for place, (title, runs) in enumerate(groups.items()):
        folder.mkdir(parents=True, exist_ok=True)
        shown = {"entry": entry.name, "title": title, "runs": runs}
        data = json.dumps(shown, separators=(",", ":"), check_circular=False)
        (folder / f"{place}.js").write_text(f"showRuns({data});\n", encoding="ascii")
    return {title: place for place, title in enumerate(groups)}


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
