"""Tables as Markdown and as CSV."""

import re

import pandas as pd

from leaderboard.text import one_line
from leaderboard.views.cells import Cell, Estimate, Table

_PARTS = ("low", "high", "n")
# A spreadsheet may split a line at a semicolon too, so a formula after one is disarmed as well.
_FORMULA = re.compile(r"(^|;)(?=\s*[=+\-@＝＋－＠])")


def cell_lines(cell: Cell, usual_n: int | None) -> list[str]:
    if not isinstance(cell, Estimate):
        return [one_line("–" if cell is None else f"{cell:,}" if type(cell) is int else str(cell))]
    lines = [
        cell.text + "†" * bool(cell.note),
        cell.interval + f" n={cell.n}" * (cell.n != usual_n),
    ]
    return lines + ([f"errors: {cell.with_errors}"] if cell.with_errors else [])


def caption_of(table: Table) -> str:
    """With the n, and the key to each mark that the cells use."""
    estimates, parts = table.estimates, [table.caption]
    if estimates:
        varies = any(estimate.n != table.usual_n for estimate in estimates)
        parts.append(f"n={table.usual_n}{' where no other is given' * varies}.")
    parts += [f"† {note}." for note in sorted({e.note for e in estimates if e.note})]
    if any(estimate.with_errors for estimate in estimates):
        parts.append("Errors: the figure if the runs in error came out at their worst or best.")
    return one_line(" ".join(parts))


def markdown(table: Table) -> str:
    def text(cell: Cell) -> str:
        joined = " ".join(cell_lines(cell, table.usual_n))
        return joined.replace("$", r"\$") if isinstance(cell, Estimate) else _escaped(joined)

    rows = [map(_escaped, table.columns), ["---"] * len(table.columns)]
    rows += [map(text, row) for row in table.rows]
    lines = [f"### {_escaped(table.title)}", "", *(f"| {' | '.join(row)} |" for row in rows)]
    return "\n".join([*lines, "", _escaped(caption_of(table)), ""])


def table_frame(table: Table) -> pd.DataFrame:
    """At full precision, with a column for each part of an estimate."""
    columns = []
    for place, name in enumerate(table.columns):
        cells = [row[place] for row in table.rows]
        estimates = [cell for cell in cells if isinstance(cell, Estimate)]
        if not estimates:
            values = [cell if cell is None or type(cell) is int else str(cell) for cell in cells]
            columns.append(pd.Series(values, name=name, dtype=object))
            continue
        parts = ["value", *_PARTS, *(["worst", "best"] * any(e.with_errors for e in estimates))]
        for part in parts + ["note"] * any(e.note for e in estimates):
            heading = name if part == "value" else f"{name} {part}"
            values = [getattr(cell, part, None) for cell in cells]
            columns.append(pd.Series(values, name=heading, dtype=object))
    return pd.concat(columns, axis=1)


def csv(frame: pd.DataFrame) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    safe = frame.copy()
    for place, (_, column) in enumerate(frame.items()):
        if not pd.api.types.is_numeric_dtype(column):
            texts = {value: _disarmed(value) for value in column.unique() if isinstance(value, str)}
            safe.isetitem(place, pd.array([texts.get(v, v) for v in column], dtype=object))
    headings = [_disarmed(str(name)) for name in frame.columns]
    return safe.to_csv(index=False, header=headings, lineterminator="\n", float_format="%.12g")


def _disarmed(text: str) -> str:
    return _FORMULA.sub(r"\1'", one_line(text))


def _escaped(text: str) -> str:
    plain = re.sub(r"[\\`*_\[\]|~$#@]|:(?=\S)|(?<=www)\.", r"\\\g<0>", one_line(text))
    return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
