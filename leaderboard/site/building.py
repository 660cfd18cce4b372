"""Writing a site, so that a bad submission leaves the old one as it was."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from leaderboard.errors import LeaderboardError
from leaderboard.export.submissions import Submission
from leaderboard.loading import tell_apart
from leaderboard.records import read_record
from leaderboard.site.pages import write_pages
from leaderboard.site.runs import write_runs
from leaderboard.views.study import Study

_MARK = ".coordbench-site"
_OURS = ("index.html", "teambench.html", "dpbench.html", "run.html", "entries", "runs", "static")


def build_site(
    submissions: Iterable[Submission], out: Path, title: str, records: Path | None = None
) -> Study:
    if not (out / _MARK).exists() and (taken := [n for n in _OURS if (out / n).exists()]):
        raise LeaderboardError(
            f"{out / taken[0]} is not part of an earlier site, and would be replaced.\n"
            "Name another folder with --out."
        )
    with tempfile.TemporaryDirectory() as scratch:
        draft, entries, run_links = Path(scratch), [], {}
        for document, entry in submissions:
            entry.record = read_record(records, entry.digest) if records else {}
            run_links[entry.slug] = write_runs(document, entry, draft / "runs" / entry.slug)
            entries.append(entry)
        study = Study(tell_apart(entries))
        write_pages(study, run_links, title, draft)
        shutil.copytree(Path(__file__).with_name("static"), draft / "static")
        out.mkdir(parents=True, exist_ok=True)
        (out / _MARK).write_text("format_version: 1\n")
        for name in _OURS:
            _remove(out / name)
            if (draft / name).exists():
                shutil.move(draft / name, out / name)
    return study


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
