"""`tables`: which tables and plots are written, and under which names."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import pandas as pd

from generators.registry import list_tasks
from leaderboard.entries import Entry
from leaderboard.paper import plots
from leaderboard.paper.latex import document, latex
from leaderboard.paper.plain import csv, markdown, table_frame
from leaderboard.stats.paired import role_effects
from leaderboard.stats.table import table_effects, table_figures
from leaderboard.stats.team import task_scores, team_figures
from leaderboard.text import slug
from leaderboard.views.cells import Bars, Scatter, Table
from leaderboard.views.study import Study
from leaderboard.views.table import agent_tables, deadlock_chart
from leaderboard.views.team_board import task_distribution
from leaderboard.views.wording import flag_statement, protocol_statement

Item = Table | plots.Chart


def write_paper_files(entries: Sequence[Entry], out: Path, *, with_plots: bool = True) -> list[str]:
    """Returns the names of the tables."""
    study = Study(entries)
    out.mkdir(parents=True, exist_ok=True)
    stems = _stems(entries)
    names = []
    for item in filter(_has_content, (*_team_items(study, stems), *_table_items(study, stems))):
        if isinstance(item, Table):
            names.append(item.name)
            texts = {"tex": latex(item), "md": markdown(item), "csv": csv(table_frame(item))}
            for suffix, text in texts.items():
                (out / f"{item.name}.{suffix}").write_text(text, encoding="utf-8")
        elif with_plots:
            plots.save(item, out / item.name)
    for name, frame in _data(study):
        if len(frame):
            (out / f"{name}.csv").write_text(csv(frame), encoding="utf-8")
    (out / "all_tables.tex").write_text(document(names), encoding="utf-8")
    return names


def _stems(entries: Sequence[Entry]) -> dict[Entry, str]:
    """An entry's plain name where that is its own, so that a paper's \\input outlasts a rerun."""
    plain = {entry: slug(entry.name).replace(".", "-") for entry in entries}
    keys = [(type(entry), stem.lower()) for entry, stem in plain.items()]
    return {
        entry: stem if keys.count(key) == 1 else f"{stem}_{entry.digest[:8]}"
        for (entry, stem), key in zip(plain.items(), keys, strict=True)
    }


def _team_items(study: Study, stems: dict[Entry, str]) -> Iterator[Item]:
    for number, board in enumerate(study.team_boards, 1):
        prefix = "teambench" if number == 1 else f"teambench{number}"
        items: list[Item] = [*board.rankings(), board.roles(), board.distribution()]
        items += [board.conditions_chart(), board.cost_chart()]
        for item in items:
            yield _named(item, prefix, board.title, " ".join(board.statements))
    if not study.team_boards:
        tasks = pd.DataFrame(map(asdict, list_tasks()), columns=["category", "difficulty"])
        yield _named(task_distribution(tasks, "The installed suite."), "teambench", "")
    for entry, view in study.teams.items():
        items = [*view.tables(), view.conditions_chart(), view.task_map()]
        for item in items:
            yield _named(item, f"team_{stems[entry]}", entry.name, protocol_statement(entry))


def _table_items(study: Study, stems: dict[Entry, str]) -> Iterator[Item]:
    yield _named(deadlock_chart(study.table_boards), "dpbench", "")
    for board in study.table_boards:
        prefix = f"dpbench_{slug(board.board.label).replace('.', '-')}"
        if len(board.board.label) > 80:
            prefix += f"_{study.table_boards.index(board)}"
        items: list[Item] = [*board.rankings(), board.cost_chart()]
        yield from (_named(item, prefix, "") for item in items)
    for agent in study.agents:
        for table in agent_tables(agent):
            yield _named(table, f"table_{stems[agent]}", agent.name, flag_statement(agent))


def _named(item: Item, prefix: str, subject: str, statement: str = "") -> Item:
    title = f"{item.title}: {subject}" if subject else item.title
    item = replace(item, name=f"{prefix}_{item.name}", title=title)
    if isinstance(item, Table | Bars):
        item.caption = f"{item.caption} {statement}".strip()
    return item


def _has_content(item: Item) -> bool:
    if isinstance(item, Table):
        return bool(item.rows)
    if isinstance(item, Scatter):
        return bool(item.points)
    return bool(item.panels if isinstance(item, Bars) else item.tasks)


def _data(study: Study) -> Iterator[tuple[str, pd.DataFrame]]:
    """Every figure in long form, for plots of one's own."""

    def stacked(frames: dict[str, pd.DataFrame]) -> pd.DataFrame:
        return pd.concat(frames, names=["entry"]).reset_index(0) if frames else pd.DataFrame()

    scores = {e.name: task_scores(e).drop(columns="languages").reset_index() for e in study.teams}
    yield "data_teambench", stacked({e.name: team_figures(e) for e in study.teams})
    yield "data_teambench_tasks", stacked(scores)
    yield "data_teambench_roles", role_effects(list(study.teams))
    yield "data_dpbench", stacked({agent.name: table_figures(agent) for agent in study.agents})
    yield "data_dpbench_effects", stacked({e.name: table_effects(e) for e in study.agents})
