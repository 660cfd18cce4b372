"""Prompt templates: `str.format` for the known placeholders, plain text for other braces."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

_TOKEN = re.compile(
    r"\{\{|\{(?P<name> ?[A-Za-z_][\w -]{0,40})(?P<spec>(?:![rsa])?(?::[^{}\n]{0,20})?)\}|[{}]"
)


class Template(NamedTuple):
    """A string that is safe to give to `str.format`, and the placeholders in it."""

    text: str
    placeholders: frozenset[str]


def compile_template(text: str, known: Sequence[str], source: str) -> Template:
    """Check the placeholders, and escape every other brace. `source` names the text in errors."""
    pieces, used = [], set()
    position = open_braces = 0
    while token := _TOKEN.search(text, position):
        pieces.append(text[position : token.start()])
        position = token.end()
        if token["name"] in known:
            if re.search(r"\d{5}", token["spec"]):
                raise ValueError(f"{source} pads {token[0]} beyond 9,999 characters. Pad it less")
            used.add(token["name"])
            pieces.append(token[0])
        elif token["name"]:
            _refuse_misspelling(token["name"], bool(token["spec"]), known, source)
            pieces.append("{" + token[0] + "}")
        elif token[0] == "}":
            # "}}" is one escaped brace, unless it closes nested literal ones, as in JSON.
            if open_braces:
                open_braces -= 1
            elif text.startswith("}", position):
                position += 1
            pieces.append("}}")
        else:
            open_braces += token[0] == "{"
            pieces.append("{{")
    return Template("".join([*pieces, text[position:]]), frozenset(used))


def _refuse_misspelling(name: str, has_spec: bool, known: Sequence[str], source: str) -> None:
    """Let {GRAB_LEFT} and {action: WAIT} pass as text, but no likely placeholder."""
    plain = name.strip().lower()
    looks_like_one = name.isidentifier() and name.islower() and not has_spec
    if not looks_like_one and not get_close_matches(plain, known, cutoff=0.85):
        return
    containing = [candidate for candidate in known if plain in candidate]
    nearest = get_close_matches(plain, containing or known, n=1, cutoff=0)[0]
    raise ValueError(
        f"{source} has the unknown placeholder {{{name}}}. The nearest is {{{nearest}}}; it can "
        f"use {', '.join(known)}. For literal braces, write {{{{{name}}}}}"
    )
