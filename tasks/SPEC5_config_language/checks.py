from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/lighting_desk.py:load", extra_keys=True)


def look(level: int, *channels: int) -> list[list[int]]:
    return [[channel, level] for channel in channels]


def fault(line: int) -> str:
    return f"a fault in line {line}"


@goal
@batched
def selections_inheritance_and_labels_are_read(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 90)
    show = f'group w_1 = 2 thru 6 - 3 thru 5 + 4; cue 1 "Song #2" # a "note; w_1 + 9 @ {n}'
    show += "; cue 1.5 from 1; 4 thru 6 @ out#gone"
    yield show, show, {"labels": ["Song #2", ""], "looks": [look(n, 2, 4, 6, 9), look(n, 2, 9)]}
    for line in (
        "cue 2 from 2",
        "cue 2 from",
        "wash @ 5",
        f"1 thru {p.channels + 1} @ 5",
        "1 @ +101",
        "1 + @ 5",
    ):
        yield line, f"cue 1;;{line}", fault(3)


@goal
@batched
def channel_set_twice_follows_the_reference(rng: SeededRandom, p: Params) -> Cases:
    high, low = rng.randint(60, 90), rng.randint(10, 50)
    show = f"cue 1; 1 + 2 @ {high}; 2 + 3 @ {low}"
    want = {"last": [[1, high], [2, low if p.twice == "last" else high], [3, low]]}
    yield show, show, fault(3) if p.twice == "error" else want


@goal
@batched
def several_parents_combine_by_the_reference(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 40)
    show = f"cue 1; 1 @ {n}; 2 @ 5; cue 2; 1 @ 90; 2 @ out; cue 3; 1 @ 50; cue 4 from 3 2 1 fade 1"
    yield show, show, {"last": [[1, {"later": n, "earlier": 50, "highest": 90}[p.parents]], [2, 5]]}


def raised(p: Params, level: int, n: int) -> int:
    amount = {"points": 100, "scale": level, "headroom": 100 - level}[p.relative] * n // 100
    return min(100, level + amount)


@goal
@batched
def relative_levels_follow_the_reference(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(21, 39)
    show = f"cue 1; 1 + 3 @ {n}; 2 @ 90; cue 2 from 1; 1 + 2 + 4 @ +25; 3 @ -45"
    down = 0 if p.relative == "points" else n - n * 45 // 100
    levels = [raised(p, n, 25), raised(p, 90, 25), down, raised(p, 0, 25)]
    yield show, show, {"last": [pair for pair in enumerate(levels, 1) if pair[1]]}


@goal
@batched
def backward_ranges_follow_the_reference(rng: SeededRandom, p: Params) -> Cases:
    top, n = p.channels, rng.randint(10, 90)
    yield "a range of one", f"cue 1; 7 thru 7 @ {n}", {"last": look(n, 7)}
    show = f"cue 1; {top - 1} thru 2 @ {n}"
    channels = range(2, top) if p.backwards == "swapped" else [1, 2, top - 1, top]
    yield show, show, fault(2) if p.backwards == "error" else {"last": look(n, *channels)}


@goal
@batched
def redefined_groups_follow_the_reference(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 90)
    show = (
        f"group a = 1; group b = a + 9; cue 1; a @ {n}; group a = 2; cue 2; a @ {n}; cue 3; b @ 5"
    )
    first, second = {"at_use": ([1], [2]), "final": ([2], [2]), "extends": ([1], [1, 2])}[p.groups]
    yield show, show, {"looks": [look(n, *first), look(n, *second), look(5, 1, 9)]}
    yield "use before definition", "cue 1; a @ 5; group a = 1", fault(2)


@goal
@batched
def missing_fades_follow_the_reference(rng: SeededRandom, p: Params) -> Cases:
    n, usual = rng.randint(6, 20), p.default_fade
    show = f"cue 1; cue 2 fade {n}; cue 3 fade 0; cue 4 from 2 1; cue 5"
    last = {"default": [usual, usual], "inherited": [n, usual], "previous": [0, 0]}[p.fade]
    yield show, show, {"fades": [usual, n, 0, *last]}


@goal
@batched
def relative_levels_start_from_what_the_parents_gave(rng: SeededRandom, p: Params) -> Cases:
    show = "cue 1; 1 @ 20; cue 2; 1 @ 70; cue 3; 1 @ 40; cue 4 from 1 2 3; 1 @ +30"
    level = {"later": 40, "earlier": 20, "highest": 70}[p.parents]
    yield show, show, {"last": [[1, raised(p, level, 30)]]}


@guard
@batched
def simple_files_still_load(rng: SeededRandom, p: Params) -> Cases:
    show = 'cue 1 "Dawn" fade 1.5; 3 @ full # sun; 4 @ 0'
    yield show, show, {"labels": ["Dawn"], "fades": [1.5], "last": [[3, 100]]}
    yield "falling numbers", "cue 2; cue 1", fault(2)
