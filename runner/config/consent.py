"""What a stored run may use only if the user names it too: code, and the user's keys."""

import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from runner.config.foreign import escaped, foreign_in, marked
from runner.config.grammar import written
from runner.config.values import Values, merged
from runner.errors import UserError

Need = tuple[Any, str]
"""A setting's value, and what it would do."""


def with_named_software(stored: Values, own: Values) -> Values:
    """A stored team run's settings. Its suite and image must be the user's `own` too."""
    team = own["team"] if isinstance(own.get("team"), Mapping) else {}
    named = {"team": {"image": team["image"]} if "image" in team else {}}
    named |= {"tasks_dir": own["tasks_dir"]} if "tasks_dir" in own else {}
    refuse_foreign(list(of_software(merged(marked(stored), named))))
    return merged(stored, named)


def of_software(values: Mapping[str, Any]) -> Iterator[Need]:
    yield values.get("tasks_dir"), "run the code of a suite"
    if isinstance(team := values.get("team"), Mapping):
        yield team.get("image"), "fetch and run an image"


def refuse_foreign(needs: list[Need]) -> None:
    unnamed = [(found[0].key, value, act) for value, act in needs if (found := foreign_in(value))]
    if not unnamed:
        return
    acts = dict.fromkeys(act for *_, act in unnamed)
    lines = {key: shlex.quote(f"{key}={written(escaped(value))}") for key, value, _ in unnamed}
    raise UserError(
        f"the stored run would {', and '.join(acts)}.\n"
        f"If you trust it, say so by adding: {' '.join(lines.values())}"
    )
