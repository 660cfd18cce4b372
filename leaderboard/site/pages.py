"""The HTML. Jinja escapes every value, and no template marks one as safe."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from leaderboard.benchmarks.base import Benchmark
from leaderboard.paper.plain import caption_of
from leaderboard.site.opening import Section
from leaderboard.site.scales import axis
from leaderboard.text import one_line
from leaderboard.views import wording
from leaderboard.views.cells import Estimate, Label, Level, Table
from leaderboard.views.held_out import held_out_table
from leaderboard.views.published import published_table


def write_pages(
    benchmarks: Sequence[Benchmark[Any]],
    run_links: Mapping[str, Mapping[str, int]],
    site_title: str,
    out: Path,
    sections: Mapping[str, Section] | None,
) -> None:
    """The public site has no sections."""
    environment = _environment()

    def write(path: str, template: str, **values: object) -> None:
        shared = dict(benchmarks=benchmarks, site_title=site_title, root="../" * path.count("/"))
        page = environment.get_template(f"{template}.html").render(**shared, **values)
        (out / path).parent.mkdir(exist_ok=True)
        (out / path).write_text(page, encoding="utf-8")

    write("index.html", "index" if sections is None else "report", sections=sections)
    write("run.html", "run")
    for benchmark in benchmarks:
        board, own = benchmark.templates
        write(benchmark.page, board, benchmark=benchmark)
        for entry in benchmark.entries:
            links = run_links[entry.slug]
            write(f"entries/{entry.slug}.html", own, benchmark=benchmark, entry=entry, links=links)


def _printable(value: object) -> object:
    return one_line(value) if type(value) is str and not value.isprintable() else value


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("leaderboard.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_printable,
    )
    environment.tests |= {
        "estimate": lambda cell: isinstance(cell, Estimate),
        "label": lambda cell: isinstance(cell, Label),
        "level": lambda cell: isinstance(cell, Level),
        "table": lambda item: isinstance(item, Table),
        "nan": math.isnan,
    }
    environment.filters["percent"] = lambda share: f"{100 * min(max(share, 0), 1):.1f}%"
    functions = (
        *(axis, caption_of, held_out_table, published_table),
        *(wording.level_of, wording.protocol_statement, wording.suite_title),
        *(wording.flag_statement, wording.run_tags, wording.settings_statement),
    )
    environment.globals |= {function.__name__: function for function in functions}
    return environment
