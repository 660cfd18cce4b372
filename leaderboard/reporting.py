"""The commands that present one's own runs. A docstring is its command's help."""

from collections.abc import Callable
from pathlib import Path

from leaderboard import loading, terminal
from leaderboard.site.building import build_site
from leaderboard.text import count, one_line


def report(sources: list[Path], out: Path) -> None:
    """Write the same pages for your own sweep, with whole transcripts."""
    terminal.print_findings(build_site(loading.read_sources(sources, "full"), out, "Report"))
    print(one_line(f"Open {out / 'index.html'}"))


def tables(sources: list[Path], out: Path, with_plots: bool) -> None:
    """Write tables as LaTeX, Markdown and CSV, and plots as PDF and PNG."""
    from leaderboard.paper.files import write_paper_files

    names = write_paper_files(loading.load(*sources), out, with_plots=with_plots)
    print(one_line(f"{count(len(names), 'table')} in {out}. all_tables.tex there holds them all."))


def report_options(add: Callable[..., object]) -> None:
    """Those beside its sources. `add` is the parser's `add_argument`."""
    add("--out", type=Path, default=Path("site"), metavar="DIR", help="default: site")


def tables_options(add: Callable[..., object]) -> None:
    add("--out", type=Path, default=Path("tables"), metavar="DIR", help="default: tables")
    add("--no-plots", action="store_false", dest="with_plots")
