"""How often `explain` is right: `python -m tests.benchmarks.explain FILE [TASK ...]`.

It adds a line to FILE for each task that has none, and prints the sums.
"""

import json
import sys
import time
from copy import copy
from dataclasses import replace
from pathlib import Path
from statistics import median

from generators.blind import load_solve
from generators.checks.container import reusing
from generators.explain import Recorder, Search, wordings
from generators.registry import get_generator, list_generators
from runner.sandbox import grading_sandbox


def trial(instance, tree, truth, recorder):
    start, before = time.monotonic(), recorder.gradings
    found = Search(instance, recorder).values_in(tree)
    return {
        "rules": {rule: [value, found.get(rule)] for rule, value in truth.items()},
        "seconds": round(time.monotonic() - start, 2),
        "gradings": recorder.gradings - before,
    }


def without(instance, rule, value):
    """The instance of a task whose list lacks the value, so that work with it is simply wrong."""
    task = copy(instance.task)
    task.rules = copy(task.rules)
    others = [other for other in task.rules.options[rule] if other != value]
    task.rules.options = task.rules.options | {rule: others}
    return replace(instance, task=task)


def trials(task, factory):
    seed = len(task.task_id) % 3
    twin = task.generate(seed, twin=1)
    yield "twin", trial(task.generate(seed), twin.solved_tree(), twin.rules, Recorder(factory))
    if (task.info.folder / "variants").is_dir():
        return  # Each grading of a testing task runs pytest a dozen times.

    solve, recorder = load_solve(task), Recorder(factory)
    instance, truth = task.generate(solve.instance.seed, twin=1), solve.instance.rules
    if rule := next((rule for rule in truth if truth[rule] != instance.rules[rule]), None):
        shorter = without(instance, rule, truth[rule])
        yield "unlisted", trial(shorter, solve.tree, truth | {rule: None}, recorder)
    yield "blind", trial(instance, solve.tree, truth, recorder)


def words(task):
    """For each rule: are its words in the pasted texts, and in those for another of its values?"""

    def pasted(rules):
        instance = task.generate_with(0, rules)
        return "\n".join(map(str, [instance.spec_md, *instance.corpus_files.values()]))

    rules = task.rules.draw(0)
    for rule, wording in wordings(task.generate(0)).items():
        other = rules | {rule: task.rules.alternatives(rule, rules[rule])[-1]}
        yield wording.is_in(pasted(rules)), wording.is_in(pasted(other))


def show(name, done):
    pairs = [pair for one in done for pair in one["rules"].values()]
    listed = [found for value, found in pairs if value is not None]
    right = sum(value is not None and value == found for value, found in pairs)
    wrong = sum(found not in (None, value) for value, found in pairs)
    seconds, gradings = ([one[key] for one in done] for key in ("seconds", "gradings"))
    print(
        f"{name}: {len(done)} tasks, {right} of {len(listed)} listed values found, "
        f"{wrong} of {len(pairs)} rules wrong; median {median(gradings)} gradings in a container "
        f"and {median(seconds)} s; at most {max(gradings)} and {max(seconds)} s"
    )


def main(file, *task_ids):
    path = Path(file)
    path.touch()
    done = {line["task"]: line for line in map(json.loads, path.read_text().splitlines())}
    with reusing(grading_sandbox) as factory, path.open("a", buffering=1) as out:
        for task_id in task_ids or list_generators():
            if task_id not in done:
                done[task_id] = {"task": task_id, **dict(trials(get_generator(task_id), factory))}
                print(json.dumps(done[task_id]), file=out)
    for name in ("twin", "blind", "unlisted"):
        if tried := [line[name] for line in done.values() if name in line]:
            show(name, tried)
    if not task_ids:
        true, other = zip(
            *(pair for one in done for pair in words(get_generator(one))), strict=True
        )
        print(f"words: of {len(true)} rules, {sum(true)} in the spec, {sum(other)} in a wrong one")


if __name__ == "__main__":
    main(*sys.argv[1:])
