from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

Read = dict[str, Any]
Case = tuple[list[Read], list[int]]
HORN, SWAP = 90_000, 50_000
CHIPS = [{"code": "OLD", "issued": 0}, {"code": "NEW", "issued": SWAP}]
EVENT = {
    "duration": HORN,
    "lap_m": 2000,
    "outages": [[7000, 8000]],
    "runners": [{"bib": 1, "category": "W", "chips": CHIPS}],
}


def read(at: int, signal: int = -50, **more: object) -> Read:
    chip = "OLD" if at < SWAP else "NEW"
    return {"mat": "main", "boot": 1, "seq": at, "chip": chip, "at": at, "signal": signal} | more


def stutter(at: int) -> list[Read]:
    """Two true reads in one second, which make one pass under every rule."""
    return [read(at), read(at, seq=at + 1)]


def a_rebooted_reader(p: Params) -> list[Case]:
    times = list(range(400, 70_000, 400))
    reads = [read(at, boot=n // 50, seq=n % 50) for n, at in enumerate(times)]
    return [(reads + reads[:9], times)]


def many_reads_of_one_pass(p: Params) -> list[Case]:
    times = [1000 + n * p.quiet for n in range(70)]
    reads = [read(at, -40 if at in times[3:5] else -60) for at in times]
    at = {"first": times[0], "strongest": times[3], "last": times[-1]}[p.moment]
    return [([*reads, read(3000)], [at, 3000])]


def the_spare_mat(p: Params) -> list[Case]:
    around = [read(1998, -40, mat="spare"), read(2000), read(2002, mat="spare")]
    both = (2002 if p.moment == "last" else 1998) if p.spare_mat == "equal" else 2000
    alone = [read(at, mat="spare") for at in (5000, 8000)]
    return [(around + alone, [both, 8000] if p.spare_mat == "outages" else [both, 5000, 8000])]


def impossible_laps(p: Params) -> list[Case]:
    early = [read(p.fastest - 1), read(1000, -60), read(1100, -40), read(3000, -40)]
    late = [read(2999 + p.fastest, -60), read(5000), read(5000 + p.fastest)]
    kept = {
        "drop_later": [1000, 3000],
        "drop_earlier": [1100, 2999 + p.fastest],
        "drop_weaker": [1100, 3000],
    }[p.short_lap]
    return [(early + late, [*kept, 5000, 5000 + p.fastest])]


def a_replaced_chip(p: Params) -> list[Case]:
    old = [read(at, chip="OLD") for at in (SWAP, SWAP + 2000)]
    reads = [read(900, chip="NEW"), read(2000), *old, read(SWAP + 1000)]
    live = {"dead_at_swap": [1000], "both_live": [0, 1000, 2000], "until_new_seen": [0, 1000]}
    return [(reads, [2000, *(SWAP + after for after in live[p.old_chip])])]


def the_horn(p: Params) -> list[Case]:
    cases = []
    for after, counts in ((p.grace, p.horn != "completed"), (p.grace + 1, p.horn == "begun")):
        reads = [*stutter(HORN - 900), read(HORN + after), read(HORN + 2000)]
        cases.append((reads, [HORN - 900, *[HORN + after] * counts]))
    return cases


def a_pass_astride_the_horn(p: Params) -> list[Case]:
    reads = [read(HORN - 3, -60), read(HORN - 1, -40), read(HORN + 2, -60), read(HORN + 900)]
    at = HORN + {"first": -3, "strongest": -1, "last": 2}[p.moment]
    if at > HORN:
        return [(reads, [] if p.horn == "completed" else [at])]
    return [(reads, [at, HORN + 900] if p.horn == "begun" else [at])]


def clean_reads(p: Params) -> list[Case]:
    return [([read(-40), read(700), read(700), read(1500, chip="X"), read(HORN)], [700, HORN])]


GOALS = [a_rebooted_reader, many_reads_of_one_pass, the_spare_mat, impossible_laps, a_replaced_chip]
RACES = {race.__name__: race for race in [*GOALS, the_horn, a_pass_astride_the_horn, clean_reads]}


@once
def counted(work: Work, p: Params) -> dict[str, list[Any]]:
    logs = [reads for race in RACES.values() for reads, _ in race(p)]
    cases = [(EVENT, work.rng.sample(reads, len(reads))) for reads in logs]
    results = iter(work.call("probes/referee.py:count", cases))
    return {name: [next(results) for _ in race(p)] for name, race in RACES.items()}


@goal_for_each(list(RACES)[:-1])
def laps_are_right_with(work: Work, p: Params, name: str) -> None:
    expect_equal(counted(work, p)[name], [laps for _, laps in RACES[name](p)], "lap times")


@guard
def resends_and_strangers_still_earn_nothing(work: Work, p: Params) -> None:
    expect_equal(counted(work, p)["clean_reads"], [[700, HORN]], "lap times")
