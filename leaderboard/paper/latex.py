"""Tables in LaTeX. They need the packages booktabs and graphicx."""

import math
import re
import unicodedata
from collections.abc import Sequence

from leaderboard.paper.plain import caption_of, cell_lines
from leaderboard.views.cells import Cell, Estimate, Table

_LONG, _WIDE = 24, 28  # The rows of a page, and the characters of a line in a cell.
_COMMANDS = {
    **{sign: f"\\{sign}" for sign in "#%&_{}"},
    **{sign: f"{{{sign}}}" for sign in "[]*`'-"},  # So that none is an argument or a ligature.
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "–": "--",
    # \$ and \dag would bring in bitmap fonts, which publishers refuse.
    "$": r"{\char36}",
    "†": r"$\dagger$",
}
_ACCENTS = {"\u0300": "`", "\u0301": "'", "\u0302": "^", "\u0303": "~", "\u0308": '"'}


def escape(text: str) -> str:
    """ASCII that any engine sets as this text. A letter that its fonts lack shows as its code."""
    return "".join(map(_character, unicodedata.normalize("NFC", text)))


def latex(table: Table) -> str:
    is_number = [
        any(isinstance(row[i], Estimate | int) for row in table.rows)
        for i in range(len(table.columns))
    ]
    layout = "".join("r" if number else "l" for number in is_number)
    head = [r"\toprule", _line(list(map(escape, table.columns))), r"\midrule"]
    body = [_line([_cell(cell, table.usual_n) for cell in row]) for row in table.rows]
    label = re.sub("[^A-Za-z0-9]+", "-", table.name)
    caption = rf"\caption{{{escape(f'{table.title}. {caption_of(table)}')}}}\label{{tab:{label}}}"
    # A long table goes on in further floats: a longtable cannot be scaled to the page's width.
    continued = rf"\addtocounter{{table}}{{-1}}\caption[]{{{escape(table.title)}, continued.}}"
    parts, lines = math.ceil(len(body) / _LONG) or 1, []
    size = math.ceil(len(body) / parts)
    for part in range(parts):
        lines += [r"\begin{table}[htbp]", r"\centering\small", continued if part else caption]
        lines += [
            r"\smallskip",
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        ]
        lines += [rf"\begin{{tabular}}{{{layout}}}", *head, *body[part * size :][:size]]
        lines += [r"\bottomrule", r"\end{tabular}}", r"\end{table}"]
        lines += [r"\clearpage"] * (part % 4 == 3)  # LaTeX holds only so many floats.
    return "\n".join(lines) + "\n"


def document(names: Sequence[str]) -> str:
    """One document that holds every table, to see them by."""
    head = [
        r"\documentclass{article}",
        r"\usepackage[margin=15mm]{geometry}",
        r"\usepackage{booktabs,graphicx}",
        r"\begin{document}",
    ]
    inputs = [
        rf"\input{{{name}.tex}}" + (r"\clearpage" if number % 8 == 0 else "")
        for number, name in enumerate(names, 1)
    ]
    return "\n".join([*head, *inputs, r"\end{document}", ""])


def _line(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"


def _cell(cell: Cell, usual_n: int | None) -> str:
    lines = cell_lines(cell, usual_n)
    if not isinstance(cell, Estimate):
        text = escape(lines[0])
        return (
            rf"\parbox[t]{{13em}}{{\raggedright {text}\strut}}" if len(lines[0]) > _WIDE else text
        )
    first, *rest = (escape(line).replace("{-}", "$-$") for line in lines)
    small = "".join(rf"\\[-2pt]\scriptsize {line}" for line in rest)
    return rf"\begin{{tabular}}[t]{{@{{}}r@{{}}}}{first}{small}\end{{tabular}}"


def _character(character: str) -> str:
    if character in _COMMANDS:
        return _COMMANDS[character]
    if " " <= character <= "~":
        return character
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    return f"(U+{ord(character):04X})"
