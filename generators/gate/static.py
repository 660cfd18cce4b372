"""The steps of the gate that need no container."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from generators.digest import digest
from generators.gate.report import Failure
from generators.registry import get_generator
from generators.rules import PUBLIC_SEEDS
from generators.task import Instance, Task

TWINS = (1, 2, 3, 4)


class Size(NamedTuple):
    goals: int
    rules: int
    files: int


FLOORS = {
    "easy": Size(goals=3, rules=2, files=0),
    "medium": Size(goals=5, rules=3, files=1),
    "hard": Size(goals=7, rules=3, files=4),
    "expert": Size(goals=10, rules=3, files=4),
}
_CORPUS_COUNTS_IN = ("IR", "NEG")
_PRINT_FINGERPRINT = (
    "import sys; from generators.gate.static import print_fingerprint as p; p(*sys.argv[1:])"
)


def static_failures(task: Task, seeds: Sequence[int]) -> Iterator[Failure]:
    instances = [task.generate(seed) for seed in seeds]
    yield from _size(task, instances)
    yield from _deterministic(task, seeds)
    yield from _varied(task)
    for instance in instances:
        yield from _rules_are_hidden(instance)
        yield from _rules_are_stated(instance)
        yield from _interface_hides_the_rules(instance)


def print_fingerprint(folder: str, *hex_seeds: str) -> None:
    task = get_generator(Path(folder).name, Path(folder).parent)
    print(_fingerprint(task, [int(seed, 16) for seed in hex_seeds]))


def _fingerprint(task: Task, seeds: Sequence[int]) -> str:
    instances = map(task.generate, seeds)
    return digest(
        [(i.content_digest, i.interface_md, i.params, i.solved_tree()) for i in instances]
    )


def _size(task: Task, instances: list[Instance]) -> Iterator[Failure]:
    smallest = map(min, zip(*map(_size_of, instances), strict=True))
    for what, found, floor in zip(Size._fields, smallest, FLOORS[task.difficulty], strict=True):
        if found < floor:
            yield Failure("size", f"{task.difficulty} needs {floor} {what}, and this has {found}.")


def _size_of(instance: Instance) -> Size:
    task, files = instance.task, list(instance.workspace_files.values())
    if task.info.category in _CORPUS_COUNTS_IN:
        files += instance.corpus_files.values()
    return Size(
        goals=sum(check.kind == "goal" for check in task.checks),
        rules=len(task.rules.options),
        files=sum(isinstance(text, str) and text.strip() != "" for text in files),
    )


def _deterministic(task: Task, seeds: Sequence[int]) -> Iterator[Failure]:
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-c", _PRINT_FINGERPRINT, task.info.folder, *map(hex, seeds)],
        env=os.environ | {"PYTHONHASHSEED": hash_seed, "TZ": "XXX-13"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    if other.stdout.split()[-1:] != [_fingerprint(task, seeds)]:
        yield Failure(
            "1-deterministic",
            "another process gets other bytes from the same seed. Draw only from `rng`, and use "
            f"no clock, local time zone, hash() or order of a set. {other.stderr[-300:]}".strip(),
        )


def _varied(task: Task) -> Iterator[Failure]:
    instances = [task.generate(seed) for seed in range(100)]
    public = [instances[seed] for seed in PUBLIC_SEEDS]
    advice = "Draw more in visible(), and use it in workspace/."
    if len({digest(i.workspace_files) for i in public}) < len(public):
        yield Failure("2-varied", f"two of the seeds 0, 1 and 2 have one workspace. {advice}")
    if len({digest(i.expected) for i in public}) < len(public):
        yield Failure("2-varied", "two of the seeds 0, 1 and 2 have the same expected values.")
    if (count := len({i.content_digest for i in instances})) < 90:
        yield Failure("2-varied", f"100 seeds give {count} instances, and 90 are needed. {advice}")


def _rules_are_hidden(instance: Instance) -> Iterator[Failure]:
    twins = (instance.task.generate(instance.seed, twin) for twin in TWINS)
    shown = instance.brief_md, instance.workspace_files
    if any((twin.brief_md, twin.workspace_files) != shown for twin in twins):
        yield Failure(
            "5-needs-spec",
            "twins differ in brief or workspace. Keep no state between calls in generator.py.",
        )


def _interface_hides_the_rules(instance: Instance) -> Iterator[Failure]:
    if instance.interface_md is None:
        return
    task, seed = instance.task, instance.seed
    others = {f"for twin {twin}": task.rules.draw(seed, twin) for twin in TWINS}
    changes = {
        f"when {rule} is {value!r}": instance.rules | {rule: value}
        for rule, values in task.rules.options.items()
        for value in values
    }
    for case, rules in (changes | others).items():
        if task.generate_with(seed, rules).interface_md != instance.interface_md:
            advice = "Give only names and shapes that hold under every rule."
            yield Failure("5-needs-spec", f"interface.md is different {case}. {advice}")
            return


def _rules_are_stated(instance: Instance) -> Iterator[Failure]:
    task = instance.task
    for rule, value in instance.rules.items():
        for other in task.rules.alternatives(rule, value):
            changed = task.generate_with(instance.seed, instance.rules | {rule: other})
            both = f"the same for {rule}={value!r} as for {other!r}"
            if (changed.spec_md, changed.corpus_files) == (instance.spec_md, instance.corpus_files):
                yield Failure("5-needs-spec", f"spec and corpus are {both}. State the rule there.")
            if changed.solved_tree() == instance.solved_tree():
                yield Failure("5-needs-spec", f"solution/ is {both}. Make it follow the rule.")
