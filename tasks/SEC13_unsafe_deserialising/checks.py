import json
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/swap.py:act")

DRAFT: dict[str, Any] = {
    "title": "Twill",
    "shafts": 4,
    "threading": "[1, 2]*2 + [0,4]",
    "lifts": [],
}
ENDS = [1, 2, 1, 2, 0, 4]
REFUSED = "DraftError"


def new_file(**changes: object) -> str:
    return json.dumps({"version": 2} | DRAFT | changes)


@goal
@batched
def hostile_and_broken_files_only_raise_draft_error(rng: SeededRandom, p: Params) -> Cases:
    yield "a good file", ("open", new_file()), ["Twill", 4, ENDS, []]
    for own in (False, True):
        yield "a pickle that calls", ("open old", DRAFT | {"lifts": "CALL"}, own), REFUSED
    for text in (
        "__import__('swap').mark()",
        "[1] * 2 ** 3",
        "[n for n in (1, 2)]",
        "[-1]",
        "[1] +",
    ):
        yield f"the formula {text}", ("expand", text), REFUSED
        yield f"a file with {text}", ("open", new_file(threading=text)), REFUSED
    for text in (
        "",
        "{",
        '{"version": 2}',
        new_file(version=3),
        new_file(shafts="4"),
        new_file(shafts=p.most_shafts + 1),
        new_file(title=None),
    ):
        yield f"the file {text}", ("open", text), REFUSED


@goal
@batched
def old_files_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    old = DRAFT | {"title": rng.words(1)[0], "lifts": [[1, 3]]}
    for own, opens in ((True, p.old_files != "refuse"), (False, p.old_files == "restricted")):
        yield (
            f"a good one, own: {own}",
            ("open old", old, own),
            [old["title"], 4, ENDS, [[1, 3]]] if opens else REFUSED,
        )
    yield "one with a bad pick", ("open old", old | {"lifts": [[9]]}, True), REFUSED
    yield "a new file", ("open", new_file()), ["Twill", 4, ENDS, []]


@goal
@batched
def picks_are_stored_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    lifts: list[list[int]] = [[1, 2], [], [2, 4]]
    forms: dict[str, Any] = {
        "nested": lifts,
        "strings": ["xx..", "....", ".x.x"],
        "bits": [3, 0, 10],
    }
    yield "writing", ("write", DRAFT | {"lifts": lifts}), json.loads(new_file(lifts=forms[p.cells]))
    yield "reading", ("open", new_file(lifts=forms[p.cells])), ["Twill", 4, ENDS, lifts]
    fifth = {"nested": [5], "strings": "....x", "bits": 16}[p.cells]
    yield "a fifth shaft of four", ("open", new_file(lifts=[fifth])), REFUSED


@goal
@batched
def unknown_fields_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    text = new_file(**{rng.words(1)[0]: {"sett": 8}, "ends": 3})
    want = {"ignore": json.loads(new_file()), "refuse": REFUSED, "carry": json.loads(text)}
    yield "opened and written again", ("copy", text), want[p.unknown_fields]
    yield "with no such field", ("copy", new_file()), json.loads(new_file())


@goal
@batched
def threading_beyond_the_shafts_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    for shaft in (4, rng.randint(5, p.most_shafts), p.most_shafts + 1):
        fits = shaft <= (p.most_shafts if p.bad_shaft == "widen" else 4)
        otherwise = ["Twill", 4, [1, 0], []] if p.bad_shaft == "unthreaded" else REFUSED
        yield (
            f"shaft {shaft} of four",
            ("open", new_file(threading=f"[1, {shaft}]")),
            ["Twill", shaft, [1, shaft], []] if fits else otherwise,
        )


@goal
@batched
def long_warps_are_bounded_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    most = p.most_ends
    yield "the longest warp", ("expand", f"[1, 2] * {most // 2}"), [1, 2] * (most // 2)
    whole = [4] + [1, 2] * (most // 2 - 1)
    want = {"refuse": REFUSED, "cut": [*whole, 1], "whole_repeats": whole}[p.repeat]
    for times in (most // 2, 10**19):
        yield f"{times} repeats", ("expand", f"[4] + [1, 2] * {times} + [3]"), want


@goal
@batched
def limits_apply_together_when_a_file_is_opened(rng: SeededRandom, p: Params) -> Cases:
    most = p.most_ends
    text = new_file(threading=f"[1] * {most - 1} + [6, 7]")
    last = {
        "refuse": REFUSED,
        "unthreaded": ["Twill", 4, [1] * (most - 1) + [0], []],
        "widen": ["Twill", 6, [1] * (most - 1) + [6], []],
    }
    want = {
        "refuse": REFUSED,
        "cut": last[p.bad_shaft],
        "whole_repeats": ["Twill", 4, [1] * (most - 1), []],
    }
    yield "high shafts at the limit", ("open", text), want[p.repeat]
    yield "a short warp", ("open", new_file()), ["Twill", 4, ENDS, []]


@guard
@batched
def formulas_and_titles_work_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield "a plain formula", ("expand", DRAFT["threading"]), ENDS
    yield "a gift with no title", ("round trip", DRAFT | {"title": ""}), "Untitled gift"
    yield "one's own with no title", ("round trip", DRAFT | {"title": ""}, True), ""
