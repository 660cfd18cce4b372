from string import ascii_lowercase
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

RUNNING = ["running", "running"]


batched = Batch("probes/nights.py:play", extra_keys=True)


def street(rng: SeededRandom, count: int, **changes: Any) -> list[object]:
    """Lamps a, b, c and so on, shuffled. Unless changed, every ordering puts them by id."""
    alike = {"street": "s", "pole": 1, "depot_km": 1.0, "crossing": False, "version": "2.0"}
    lamps = [{"id": name, **alike, **changes.get(name, {})} for name in ascii_lowercase[:count]]
    return list(rng.sample(lamps, count))


def night(at: int, ok: str = "", faulty: str = "") -> list[object]:
    return [(at, name, "ok" if name in ok else "no_light") for name in ok + faulty]


@goal
@batched
def healthy_waves_follow_one_another_on_the_latest_reports(rng: SeededRandom, p: Params) -> Cases:
    nights = [night(150, "ab") + night(120, faulty="ab"), night(250, "cd"), night(350, faulty="cd")]
    want = {"states": [*RUNNING, "done", "done"], "flashed": ["a@100", "b@100", "c@200", "d@200"]}
    yield "late old faults", (street(rng, 5, e={"version": "9.0"}), [50, 100], nights), want
    yield "nothing to do", (street(rng, 1, a={"version": "9.0"}), [100], []), {"states": ["done"]}
    for faults, state in [(p.tolerated // 5, "done"), (p.tolerated // 5 + 1, "rolled_back")]:
        reports = night(150, ascii_lowercase[faults:20], ascii_lowercase[:faults])
        yield f"{faults} of 20", (street(rng, 20), [100], [reports]), {"states": ["running", state]}


@goal
@batched
def waves_end_at_the_right_lamp(rng: SeededRandom, p: Params) -> Cases:
    sizes = {"up": [1, 2, 4, 3], "down": [2, 4, 4], "nearest": [3, 3, 4]}[p.wave_size]
    yield "ten lamps", (street(rng, 10), [4, 25, 62, 100], []), {"sizes": sizes}


@goal
@batched
def lamps_are_flashed_in_the_right_order(rng: SeededRandom, p: Params) -> Cases:
    lamps = street(rng, 4, a={"pole": 2, "depot_km": 10.5}, b={"depot_km": 9.0}, c={"pole": 4})
    ids = {"by_id": "abcd", "alternate": "bdac", "nearest_depot": "cdba"}[p.order]
    yield "four lamps", (lamps, [50, 100], []), {"waves": [list(ids[:2]), list(ids[2:])]}


@goal
@batched
def crossings_are_planned_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    lamps = street(rng, 6, a={"crossing": True, "pole": 2}, c={"crossing": True})
    waves = {"last_wave": "bd efac", "own_wave": "bd ef ac", "excluded": "bd ef"}[p.crossings]
    yield "two crossings", (lamps, [50, 100], []), {"waves": [list(w) for w in waves.split()]}


@goal
@batched
def silent_lamps_are_judged_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    state = {"failed": "rolled_back", "ignored": "done", "hold": "running"}[p.silent]
    reports = night(150, "a") + night(100, "bc")
    yield "stale reports", (street(rng, 4), [100], [reports]), {"states": ["running", state]}
    state = "running" if p.silent == "hold" else "rolled_back"
    reports = night(150, faulty="a")
    yield (
        "one fault, the rest silent",
        (street(rng, 8), [100], [reports]),
        {"states": ["running", state]},
    )
    state = "rolled_back" if p.silent == "failed" else "running"
    yield "no report", (street(rng, 2), [100], [[]]), {"states": ["running", state]}


@goal
@batched
def rollback_reaches_the_right_lamps(rng: SeededRandom, p: Params) -> Cases:
    nights = [night(150, "abc"), night(250, "e", "df"), night(350, "def")]
    ids = {"everything": "fedcba", "this_wave": "fed", "faulty_only": "fd"}[p.scope]
    want = {"states": [*RUNNING, "rolled_back", "rolled_back"], "reverted": list(ids)}
    yield "a bad second wave", (street(rng, 12), [25, 50, 100], nights), want


@goal
@batched
def rollback_restores_the_right_version(rng: SeededRandom, p: Params) -> Cases:
    versions = dict(
        zip("abcdefgh", ["3.9", "3.9", "3.10", "3.10", "4.1", "9.0", "9.0", "9.0"], strict=True)
    )
    lamps = street(rng, 8, **{name: {"version": v} for name, v in versions.items()})
    want = {"previous": ["3.10", "3.9", "3.9"], "golden": ["2.0"] * 3, "commonest": ["3.10"] * 3}
    yield (
        "mixed versions",
        (lamps, [60, 100], [night(150, faulty="abc")]),
        {"reverted_to": want[p.target]},
    )


@goal
@batched
def rollback_follows_the_planned_order(rng: SeededRandom, p: Params) -> Cases:
    lamps = street(rng, 3, a={"pole": 2, "depot_km": 2.0}, b={"depot_km": 3.0})
    ids = {"by_id": "cba", "alternate": "acb", "nearest_depot": "bac"}[p.order]
    yield "three faults", (lamps, [100], [night(150, faulty="abc")]), {"reverted": list(ids)}
    one = street(rng, 2, a={"version": "3.1"}, b={"version": "3.2"})
    want = {"previous": ["3.2", "3.1"], "golden": ["2.0"] * 2, "commonest": ["3.2"] * 2}
    yield "two faults", (one, [100], [night(150, faulty="ab")]), {"reverted_to": want[p.target]}


@guard
@batched
def bad_percents_are_still_refused(rng: SeededRandom, p: Params) -> Cases:
    yield "falling percents", (street(rng, 2), [50, 20, 100], []), "refused"
