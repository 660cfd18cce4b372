from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/nights.py:run", extra_keys=True)

THEN, LATER = 1_700_000_000, 1_700_090_000


@goal
@batched
def odd_names_arrive_once(rng: SeededRandom, p: Params) -> Cases:
    name, sound = f"reel {rng.randint(1, 99)} [b]/side *.wav", rng.token()
    want = {"printed": [[f"copied {name}"], []], "store": {name: sound}, "times": [THEN]}
    yield "two nights", ({f"studio/{name}": (sound, THEN)}, {}), want


@goal
@batched
def only_changed_files_are_copied_again(rng: SeededRandom, p: Params) -> Cases:
    first = {f"studio/{name}": ("old", THEN) for name in "abcd"}
    second = {
        "studio/a": ("old", LATER),
        "studio/b": ("new", THEN),
        "studio/c": ("older", THEN - 900),
    }
    copied = {"size_or_time": "ac", "content": "bc", "newer": "a"}[p.change]
    printed = [[f"copied {name}" for name in names] for names in ("abcd", copied)]
    yield "touched, retagged and restored files", (first, second), {"printed": printed}


@goal
@batched
def files_that_left_the_studio_are_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    sound = rng.token()
    first = {"studio/r/a": (sound, THEN), "store/r/notes": ("ours", THEN)}
    kept = {"delete": {}, "keep": {"r/a": sound}, "attic": {"attic/r/a": sound}}[p.removed]
    printed = [["copied r/a"], [] if p.removed == "keep" else ["removed r/a"], []]
    want = {"printed": printed, "store": {"r/notes": "ours", **kept}}
    yield (
        "a removed file",
        (
            first,
            {"studio/r/a": None},
            {},
        ),
        want,
    )
    yield "a file that stays", ({"studio/a": (sound, THEN)}, {}), {"printed": [["copied a"], []]}


@goal
@batched
def restored_files_are_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    nights: tuple[Any, ...] = (
        {"studio/a": ("raw", THEN)},
        {"store/a": ("fix", THEN)},
        {"studio/a": ("again", LATER)},
        {},
    )
    store = {
        "overwrite": {"a": "again"},
        "leave": {"a": "fix"},
        "keep_both": {"a": "again", "a.restored": "fix"},
    }
    last = {
        "overwrite": [["copied a"], []],
        "leave": [["conflict a"]] * 2,
        "keep_both": [["copied a", "kept a"], []],
    }
    want = {"printed": [["copied a"], [], *last[p.edited_here]], "store": store[p.edited_here]}
    yield "both sides changed", nights, want


@goal
@batched
def locks_hold_back_what_they_should(rng: SeededRandom, p: Params) -> Cases:
    names = ["r/a", "r/b", "s/c"]
    first = {f"studio/{name}": ("x", THEN) for name in (*names, "r/a.lock")}
    held = {"that_file": 1, "its_folder": 2, "whole_run": 3}[p.locked]
    printed = [[f"copied {name}" for name in part] for part in (names[held:], names[:held], [])]
    nights = first, {"studio/r/a.lock": None}, {"studio/r/a.lock": ("x", LATER)}
    yield "a lock comes and goes", nights, {"printed": printed, "store": dict.fromkeys(names, "x")}


@goal
@batched
def empty_files_are_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    nights = {"studio/a": ("sound", THEN), "studio/b": ("", THEN)}, {"studio/a": ("", LATER)}
    store = {
        "copy": {"a": "", "b": ""},
        "never": {"a": "sound"},
        "not_over_sound": {"a": "sound", "b": ""},
    }[p.empty]
    printed = [[f"copied {name}" for name in store], ["copied a"] if p.empty == "copy" else []]
    yield "a blank and an emptied file", nights, {"printed": printed, "store": store}


@guard
@batched
def litter_and_an_unmounted_share_are_handled_as_before(rng: SeededRandom, p: Params) -> Cases:
    nights = (
        {"studio/a": ("x", THEN), "studio/a.peak": ("x", THEN)},
        {"studio/.studio": None, "studio/a": None},
    )
    yield "an unmounted share", nights, {"printed": [["copied a"], 3], "store": {"a": "x"}}
