"""Draws a task's hidden rules, and the wrong guesses at them that the gate tries.

An instance agrees with the conventional values in at most a third of its rules, and so does a
twin with its instance. So if no third of the rules is worth more than half of the goals, guessing
earns at most half on every seed, and not only on those that were tried.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from generators.errors import TaskError
from generators.primitives import SeededRandom, stream

PUBLIC_SEEDS = (0, 1, 2)
MIN_COMBINATIONS = 8
Values = dict[str, Any]


class Rules:
    def __init__(self, task_id: str, options: object) -> None:
        self._task_id = task_id
        if not isinstance(options, Mapping) or not options:
            raise TaskError("generator.py needs RULES = {name: [conventional value, others…]}.")
        self.options = {name: _checked(name, values) for name, values in options.items()}
        self.most_shared = len(self.options) // 3
        self.conventional: Values = {name: values[0] for name, values in self.options.items()}
        if (count := self._combinations()) < MIN_COMBINATIONS:
            raise TaskError(
                f"RULES allow only {count} draws that are far enough from the conventional values, "
                f"and {MIN_COMBINATIONS} are needed. Add a rule, or give the rules more values."
            )

    def draw(self, seed: int, twin: int = 0) -> Values:
        rng = stream(seed, self._task_id, "rules", str(twin))
        if twin:
            return self._draw_unlike(self.draw(seed), rng, avoid=[self.conventional])
        earlier = PUBLIC_SEEDS[:seed] if seed in PUBLIC_SEEDS else ()
        return self._draw_unlike(self.conventional, rng, avoid=[self.draw(s) for s in earlier])

    def informed_guess(self, seed: int) -> Values:
        """The best guess from the lists alone. It is independent of what the seed draws.

        Any allowed draw stays allowed if one of its conventional values is swapped for another, so
        the other values are at least as likely, and are equally likely among themselves.
        """
        rng = stream(seed, self._task_id, "informed guess")
        return {name: rng.choice(values[1:]) for name, values in self.options.items()}

    def alternatives(self, name: str, value: object) -> list[Any]:
        """The likeliest wrong values: all of a short list, else the first and the neighbours."""
        values = self.options[name]
        at = values.index(value)
        places = range(len(values)) if len(values) <= 4 else sorted({0, at - 1, at + 1})
        return [values[i] for i in places if i != at and 0 <= i < len(values)]

    def allow(self, values: Mapping[str, Any]) -> bool:
        known = values.keys() == self.options.keys()
        return known and all(value in self.options[name] for name, value in values.items())

    def _draw_unlike(self, other: Values, rng: SeededRandom, avoid: list[Values]) -> Values:
        while True:
            drawn = {name: rng.choice(values) for name, values in self.options.items()}
            shared = sum(drawn[name] == other[name] for name in drawn)
            if shared <= self.most_shared and drawn not in avoid:
                return drawn

    def _combinations(self) -> int:
        ways = [1]  # By how many of the rules so far are at their conventional value.
        for values in self.options.values():
            others = len(values) - 1
            ways = [a * others + b for a, b in zip([*ways, 0], [0, *ways], strict=True)]
        return sum(ways[: self.most_shared + 1])


def _checked(name: str, values: object) -> list[Any]:
    if not isinstance(values, Sequence) or isinstance(values, str) or len(values) < 2:
        raise TaskError(f"RULES[{name!r}] must list two or more values, the conventional first.")
    try:
        plain: list[Any] = json.loads(json.dumps(list(values)))
    except (TypeError, ValueError) as error:
        raise TaskError(f"RULES[{name!r}] must hold JSON values: {error}.") from error
    if any(value in plain[:at] for at, value in enumerate(plain)):
        raise TaskError(f"RULES[{name!r}] lists a value twice. Remove one.")
    return plain
