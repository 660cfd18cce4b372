"""The page that lists every task, from the gate's reports."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from generators.blind import solve_path
from generators.digest import folder_digest
from generators.gate import Report
from generators.info import CATEGORIES, DIFFICULTIES, TaskInfo, read_yaml
from generators.registry import get_generator, get_info, list_generators
from generators.task import INTERFACE

_ROW = re.compile(r"^\| `(\w+)` <!-- (\w+) -->", re.MULTILINE)
_INTRODUCTION = """\
# The tasks

To choose a task and read it, list a category, and then write one task's files to a folder:

```sh
teambench list-tasks --category SEC
teambench generate --task SEC1_query_injection --seed 0 --output-dir my-task
```

There are {tasks} tasks: {levels}.
A task's difficulty is its author's estimate, and was not measured.
A task may use several languages. The number of tasks in each language is:
{languages}.

In the tables below, a score is the mean over the seeds {seeds}.

- **Goals** is the number of checks that the agent's work must turn from failing to passing.
- **Best guess** is the score of a solution that guesses the most conventional value for each rule
  that only the spec states. Its mean over all tasks is {best_guess:.2f}.
  The draw avoids these values, so an [informed guess](writing-a-task.md#how-much-the-spec-matters)
  earns more.
- **Twins** is the score of solutions that were written for the same brief and workspace, but for
  different rules. Its mean over all tasks is {twins:.2f}.
- **Blind solve** says whether a second solution passes every check. That solution is
  model-labelled: it is the work of a model that did not write the task.

[Writing a task](writing-a-task.md#the-gate) explains how tasks are validated.
`teambench validate --all --page FILE` writes this page, and a test fails if it is out of date."""
_HEAD = """\
| Task | Difficulty | Languages | Goals | Best guess | Twins | Blind solve |
|---|---|---|--:|--:|--:|---|"""


def render_page(reports: Sequence[Report], root: Path) -> str:
    tasks = [(get_info(report.task_id, root), report) for report in reports]
    levels = Counter(info.difficulty for info, _ in tasks)
    languages = Counter(language for info, _ in tasks for language in info.languages)
    lines = [
        _INTRODUCTION.format(
            tasks=len(tasks),
            levels=_counts((name, levels[name]) for name in DIFFICULTIES),
            languages=_counts(languages.most_common()),
            seeds=", ".join(map(str, reports[0].seeds)),
            best_guess=fmean(report.best_guess_score or 0 for report in reports),
            twins=fmean(report.twin_score or 0 for report in reports),
        )
    ]
    for prefix, title in CATEGORIES.items():
        if rows := [_row(info, report) for info, report in tasks if info.category == prefix]:
            lines += ["", f"## {title} ({prefix}, {len(rows)})", "", _HEAD, *rows]
    return "\n".join(lines) + "\n"


def stale_tasks(page: str, root: Path) -> list[str]:
    """Those that were added, removed or changed since the page was written."""
    now = {(task_id, _stamp(root / task_id)) for task_id in list_generators(root)}
    return sorted({task_id for task_id, _ in now ^ set(_ROW.findall(page))})


def _row(info: TaskInfo, report: Report) -> str:
    solve = "none"
    if report.blind_solve == "passed":
        stored = read_yaml(solve_path(get_generator(info.task_id, info.folder.parent)))
        solve = f"passes (seed {stored['seed']})"
    cells = (
        f"`{info.task_id}` <!-- {_stamp(info.folder)} -->",
        info.difficulty,
        _plain(", ".join(info.languages)),
        len(report.goals),
        f"{report.best_guess_score:.2f}",
        f"{report.twin_score:.2f}",
        solve,
    )
    return f"| {' | '.join(map(str, cells))} |"


def _stamp(folder: Path) -> str:
    return folder_digest(folder, without=[INTERFACE])[:8]


def _counts(pairs: Iterable[tuple[str, int]]) -> str:
    return _plain(", ".join(f"{number} {name}" for name, number in pairs if number))


def _plain(text: str) -> str:
    return re.sub(r"([|<>\[\]*_`\\])", r"\\\1", " ".join(text.split()))
