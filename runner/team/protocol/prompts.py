"""What the roles are told. A system prompt holds nothing of the task, so that it can be cached."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from runner.digest import digest
from runner.team.protocol.tools import TOOLS

if TYPE_CHECKING:
    from jinja2 import Environment

PROTOCOL_VERSION = 1
"""Raise it when agents would meet something new that no template or setting shows."""
TEMPLATES = Path(__file__).with_name("templates")


@cache
def sources() -> Mapping[str, str]:
    paths = sorted(TEMPLATES.glob("*.md"))
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


@cache
def prompts_digest() -> str:
    return digest([sources(), TOOLS])


def render(name: str, **values: object) -> str:
    return _environment().get_template(f"{name}.md").render(values).strip()


@cache
def _environment() -> "Environment":
    from jinja2 import DictLoader, Environment, StrictUndefined

    return Environment(
        loader=DictLoader(sources()),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
