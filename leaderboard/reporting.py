"""The commands that present one's own runs. A docstring is its command's help."""

from collections.abc import Callable
from pathlib import Path

from leaderboard import loading, terminal
from leaderboard.paper.files import write_paper_files
from leaderboard.site.building import build_site
from leaderboard.site.opening import Opening
from leaderboard.study import Study, load_study
from leaderboard.study.sources import NoRunsError
from leaderboard.text import count, one_line


def report(sources: list[Path], out: Path) -> None:
    """Write pages for your own runs: plots of the keys that vary, a table, and every transcript."""
    study, studied = _study(sources)
    opening = Opening(study, studied) if study else None
    found = loading.read_sources(sources, "full")
    benchmarks = build_site(found, out, "Report", is_public=False, opening=opening)
    terminal.print_tables([*opening.tables, *opening.rules.values()] if opening else [])
    terminal.print_findings(benchmarks)
    print(one_line(f"Open {out / 'index.html'}"))


def tables(sources: list[Path], out: Path, with_all: bool, with_plots: bool) -> None:
    """Write the report's table as LaTeX, Markdown and CSV, and its plots as PDF and PNG."""
    study, studied = _study(sources)
    rest = sources if with_all else [source for source in sources if source not in studied]
    entries = loading.load(*rest) if rest else []
    names = write_paper_files(study, entries, out, with_all=with_all, with_plots=with_plots)
    more = "" if with_all else " --all adds those of each model and condition."
    print(one_line(f"{count(len(names), 'table')} in {out}. Compile all_tables.tex to see.{more}"))


def report_options(add: Callable[..., object]) -> None:
    """Those beside its sources. `add` is the parser's `add_argument`."""
    add("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")


def tables_options(add: Callable[..., object]) -> None:
    add("--out", type=Path, default=Path("tables"), metavar="DIR", help="default: tables")
    about = "also write the rankings, each entry's tables, and every figure in long form"
    add("--all", action="store_true", dest="with_all", help=about)
    add("--no-plots", action="store_false", dest="with_plots")


def _study(sources: list[Path]) -> tuple[Study | None, list[Path]]:
    """With the sources that it is of. The original's files have no configs, and are left out."""
    try:
        return load_study(*sources), sources
    except NoRunsError:
        kept = [source for source in sources if sources[1:] and _study([source])[0]]
        return load_study(*kept) if kept else None, kept
