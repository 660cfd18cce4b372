"""Hydra's override grammar, with the values of text keys left as typed."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from hydra.core.override_parser.overrides_parser import create_functions
from hydra.core.override_parser.overrides_visitor import HydraErrorListener, HydraOverrideVisitor
from hydra.core.override_parser.types import Override
from hydra.grammar.gen import OverrideLexer, OverrideParser

from generators.yamlfiles import ITEM, MOST_LEVELS, Place
from runner.config.text_keys import is_text
from runner.errors import UserError

_LEXER: Any = OverrideLexer
_PARSER: Any = OverrideParser.OverrideParser
_OF_NUMBERS = ("range", "interval", "int", "float", "bool")
_PLAIN_TEXT = re.compile(r"(?!(null|true|false|inf|nan)$)([a-z/]|\.(?!\d))[\w./:-]*", re.I | re.A)


def parse_override(line: str) -> Override:
    """Raises `HydraException` for a line that the grammar does not allow."""
    _require_shallow(line)
    lexer = _LEXER.OverrideLexer(_LEXER.InputStream(line))
    parser = _PARSER(_LEXER.CommonTokenStream(lexer))
    for part in (lexer, parser):
        part.removeErrorListeners()
        part.addErrorListener(HydraErrorListener())
    override = _Visitor(create_functions()).visitOverride(parser.override())
    override.input_line = line
    return override


def quoted(text: str) -> str:
    """A value that Hydra's grammar reads back as this very text."""
    escaped = re.sub(r"(\\*)('|$)", lambda m: m[1] * 2 + "\\'" * len(m[2]), text)
    return f"'{escaped}'"


def written(value: Any) -> str:
    """A value as one would type it in an override."""
    if isinstance(value, Mapping):
        return f"{{{','.join(f'{key}:{written(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{','.join(map(written, value))}]"
    if not isinstance(value, str):
        return "null" if value is None else str(value)
    return value if _PLAIN_TEXT.fullmatch(value) else quoted(value)


def _require_shallow(line: str) -> None:
    key, _, value = line.partition("=")
    steps = (1 if mark in "[{(" else -1 for mark in re.findall(r"[][{}()]", value))
    if max(accumulate(steps, initial=key.count("."))) > MOST_LEVELS:
        raise UserError(
            f"{key:.60} is over the limit of {MOST_LEVELS} levels of nesting.\nMake it flatter."
        )


class _Visitor(HydraOverrideVisitor):
    def visitPrimitive(self, ctx: Any) -> Any:  # noqa: N802
        value = super().visitPrimitive(ctx)
        if isinstance(value, int | float) and (place := _place(ctx, value)) and is_text(place):
            return ctx.getText().strip()
        return value


def _place(node: Any, value: float) -> Place:
    """Nothing for an argument that is no value of the key, such as the end of a range."""
    place: Place = ()
    while node := node.parentCtx:
        if isinstance(node, _PARSER.ListContainerContext):
            place = (ITEM, *place)
        elif isinstance(node, _PARSER.DictKeyValuePairContext | _PARSER.OverrideContext):
            key = node.key() if isinstance(node, _PARSER.OverrideContext) else node.dictKey()
            place = (key.getText().strip(), *place)
        elif isinstance(node, _PARSER.FunctionContext):
            name = node.ID().getText()
            if name in _OF_NUMBERS or (name == "sort" and isinstance(value, bool)):
                return ()
    return place
