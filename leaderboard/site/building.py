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
from leaderboard.site.opening import Opening
from leaderboard.site.pages import write_pages
from leaderboard.submissions import Submission
from leaderboard.views.wording import numeric_order

_MARK = ".coordbench-site"
_PAGES = ("index.html", "run.html", *(benchmark.page for benchmark in benchmarks_of([])))
_OURS = (*_PAGES, "boards", "entries", "runs", "static")


def build_site(
    submissions: Iterable[Submission],
    out: Path,
    title: str,
    records: Path | None = None,
    *,
    is_public: bool = True,
    opening: Opening | None = None,
) -> list[Benchmark[Any]]:
    """Without an opening, the pages hold only what the submissions hold."""
    if not (out / _MARK).exists() and (taken := [n for n in _OURS if (out / n).exists()]):
        raise LeaderboardError(
            f"{out / taken[0]} is not part of an earlier site, and would be replaced.\n"
            "Name another folder with --out."
        )
    with tempfile.TemporaryDirectory() as scratch:
        draft, entries, run_links = Path(scratch), [], {}
        places: dict[str, dict[str, int]] = {}
        for document, entry in submissions:
            entry.record = read_record(records, entry.digest) if records else {}
            groups = _grouped_runs(document, entry)
            run_links[entry.slug] = {heading: n for n, heading in enumerate(groups)}
            for number, (heading, runs) in enumerate(groups.items()):
                ids = {run["id"] for run in runs}
                facts = {one: opening.private_facts(one, draft) for one in ids if opening}
                for one in ids:
                    places.setdefault(one, {})[entry.slug] = number
                shown = {"title": heading, "runs": [run | facts.get(run["id"], {}) for run in runs]}
                _write_script(draft / "runs" / entry.slug / f"{number}.js", "showRuns", shown)
            entries.append(entry)
        entries = tell_apart(entries)
        if opening:
            opening.name_entries(entries, places)
        for entry in entries:
            _write_script(draft / "runs" / entry.slug / "entry.js", "showEntry", entry.name)
        benchmarks = [one for one in benchmarks_of(entries, is_public=is_public) if one.entries]
        sections = opening.sections(places, draft) if opening else {}
        write_pages(benchmarks, run_links, title, draft, None if is_public else sections)
        shutil.copytree(Path(__file__).with_name("static"), draft / "static")
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).write_text("format_version: 1\n")
        for name in _OURS:
            _remove(out / name)
            if (draft / name).exists():
                shutil.move(draft / name, out / name)
    return benchmarks


def _grouped_runs(document: Json, entry: Entry) -> dict[str, list[Json]]:
    groups: dict[str, list[Json]] = {}
    for heading, run in benchmark_named(entry.benchmark).runs(document, entry):
        groups.setdefault(heading, []).append(run)
    return {heading: groups[heading] for heading in sorted(groups, key=numeric_order)}


def _write_script(path: Path, function: str, data: object) -> None:
    """A page in a folder may fetch only scripts."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    path.write_text(f"{function}({text});\n", encoding="ascii")


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
