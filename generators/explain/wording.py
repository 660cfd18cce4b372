"""A rule's words: those of the spec and the corpus that would differ under its other values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generators.task import Instance

_RUN = 4


@dataclass(frozen=True)
class Wording:
    lines: list[str]
    """The lines that hold the rule's words."""
    against: list[set[str]]
    """For each other value, the runs of words that its texts lack. No set is empty."""

    def is_in(self, text: str) -> bool:
        """Whether the text repeats most of what tells the value from each other one."""
        said = _plain(text)
        shares = (sum(run in said for run in runs) / len(runs) for runs in self.against)
        return min(shares, default=0) > 0.5


def wordings(instance: Instance) -> dict[str, Wording]:
    task, lines = instance.task, _text(instance).splitlines()
    runs = {line.strip(): set(_runs(line)) for line in lines}
    found = {}
    for rule, value in instance.rules.items():
        others = (instance.rules | {rule: other} for other in task.rules.alternatives(rule, value))
        texts = (_plain(_text(task.generate_with(instance.seed, rules))) for rules in others)
        against = [{r for own in runs.values() for r in own if r not in text} for text in texts]
        stating = [line for line, own in runs.items() if any(own & each for each in against)]
        found[rule] = Wording(stating, [each for each in against if each])
    return found


def _text(instance: Instance) -> str:
    corpus = (text for text in instance.corpus_files.values() if isinstance(text, str))
    return "\n".join([instance.spec_md, *corpus])


def _plain(text: str) -> str:
    """Without case and punctuation, and with a space on both sides of each word."""
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join(words)} "


def _runs(line: str) -> Iterator[str]:
    """Within one line, so that quoting a rule does not need its neighbours."""
    words = _plain(line).split()
    for start in range(max(len(words) - _RUN + 1, bool(words))):
        yield f" {' '.join(words[start : start + _RUN])} "
