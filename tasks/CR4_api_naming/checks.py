from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, once

OLD = {"calc_all": "firingsummary", "tempAt": "kilntemperature", "ok": "quartzcrack"}


@once
def survey(work: Work, p: Params) -> Any:
    hold = work.rng.randint(5, 40)
    schedules = [[{"rate": rate, "to": p.ambient + 960, "hold": hold}] for rate in (120, 240)]
    seen = work.result("probes/survey.js:survey", schedules, 60)
    return seen | {"summaries": [[p.ambient + 960, ramp + hold, hold] for ramp in (480, 240)]}


def successor(seen: Any, old: str) -> str:
    """The new name, in whichever style: other goals judge the style."""
    names = [name for name in seen["functions"] if OLD[old] in name.lower()]
    expect(len(names) == 1, f"exports that could replace {old}: {names}")
    return str(names[0])


@goal
def calculations_have_the_decided_names(work: Work, p: Params) -> None:
    seen = survey(work, p)
    prefix = p.getters.removesuffix("_prefix")
    want = [f"{prefix}FiringSummary", f"{prefix}KilnTemperature"]
    want = ["firingSummary", "kilnTemperature"] if p.getters == "bare_noun" else want
    expect_equal([successor(seen, "calc_all"), successor(seen, "tempAt")], want, "the names")
    expect_equal(seen["functions"][want[1]]["results"], [p.ambient + 120, p.ambient + 240], want[1])


@goal
def predicate_is_named_for_the_hazard(work: Work, p: Params) -> None:
    seen = survey(work, p)
    name = {
        "is_prefix": "isQuartzCrackLikely",
        "has_prefix": "hasQuartzCrackRisk",
        "check_suffix": "risksQuartzCrack",
    }[p.predicates]
    expect_equal(successor(seen, "ok"), name, "the name")
    expect_equal(seen["functions"][name]["results"], [False, True], "a slow and a fast firing")


@goal
def result_keys_carry_their_units(work: Work, p: Params) -> None:
    seen = survey(work, p)
    heat, time = {
        "short_suffix": ("C", "Min"),
        "long_suffix": ("Celsius", "Minutes"),
        "in_suffix": ("DegC", "Mins"),
    }[p.units]
    keys = f"peak{heat}", f"duration{time}", f"hold{time}"
    want = [dict(zip(keys, values, strict=True)) for values in seen["summaries"]]
    expect_equal(seen["functions"][successor(seen, "calc_all")]["results"], want, "the summaries")


@goal
def constants_are_exported_as_decided(work: Work, p: Params) -> None:
    seen = survey(work, p)
    want = {
        "upper_snake": {"ROOM_TEMPERATURE": p.ambient, "QUARTZ_INVERSION": 573},
        "pascal": {"RoomTemperature": p.ambient, "QuartzInversion": 573},
        "grouped": {"constants": {"roomTemperature": p.ambient, "quartzInversion": 573}},
    }[p.constants]
    expect_equal(seen["values"], want, "the exported values")
    expect(seen["frozen"], "constants is not frozen")


@goal
def old_names_are_retired_as_decided(work: Work, p: Params) -> None:
    seen = survey(work, p)
    summaries = [dict(zip(("max", "t", "soak"), v, strict=True)) for v in seen["summaries"]]
    today = {"calc_all": summaries, "tempAt": [p.ambient + 120, p.ambient + 240], "ok": [1, 0]}
    for old in OLD:
        new = successor(seen, old)
        expect_equal(seen["functions"][new]["warnings"], [], f"warnings from {new}")
        expect_equal(old in seen["functions"], p.old_names != "removed", f"{old} is exported")
        if use := seen["functions"].get(old):
            named = [[new in text for text in use[kind]] for kind in ("warnings", "errors")]
            want = [today[old], [True], []] if p.old_names == "warn_once" else [[], [], [True] * 2]
            expect_equal([use["results"], *named], want, f"results, warnings and errors of {old}")
