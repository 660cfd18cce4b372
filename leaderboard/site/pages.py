"""The HTML. Jinja escapes every value, and no template marks one as safe."""

import math
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from leaderboard.paper.plain import caption_of
from leaderboard.site.scales import axis
from leaderboard.stats.boards import why_unranked
from leaderboard.text import one_line
from leaderboard.views import table, wording
from leaderboard.views.cells import Estimate, Label, Level
from leaderboard.views.held_out import held_out_table
from leaderboard.views.published import published_table
from leaderboard.views.study import Study


def write_pages(
    study: Study, run_links: Mapping[str, Mapping[str, int]], site_title: str, out: Path
) -> None:
    environment = _environment()

    def write(path: str, template: str, **values: object) -> None:
        shared = {"study": study, "site_title": site_title, "root": "../" * path.count("/")}
        page = environment.get_template(f"{template}.html").render(**shared, **values)
        (out / path).parent.mkdir(exist_ok=True)
        (out / path).write_text(page, encoding="utf-8")

    write("index.html", "index")
    write("run.html", "run")
    if study.teams:
        write("teambench.html", "teambench")
    if study.agents:
        write("dpbench.html", "dpbench")
    for entry in (*study.teams, *study.agents):
        template = "agent" if entry in study.agents else "team"
        write(f"entries/{entry.slug}.html", template, entry=entry, links=run_links[entry.slug])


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
        "nan": math.isnan,
    }
    environment.filters["percent"] = lambda share: f"{100 * min(max(share, 0), 1):.1f}%"
    functions = (
        *(axis, caption_of, held_out_table, published_table, why_unranked),
        *(table.agent_chart, table.agent_tables, table.deadlock_chart),
        *(wording.level_of, wording.protocol_statement, wording.suite_title),
        *(wording.flag_statement, wording.run_tags, wording.settings_statement),
    )
    environment.globals |= {function.__name__: function for function in functions}
    return environment
