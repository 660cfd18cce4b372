from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

FLEET = [{"sail": sail, "yardstick": 1200 if sail == "C" else 1000} for sail in "ABCDEFGH"]


def race(start: str = "14:00:00", **boats: int | str) -> dict[str, Any]:
    results = [
        {"sail": sail, "finish": f"14:{what}:00"}
        if isinstance(what, int)
        else {"sail": sail, "finish" if ":" in what else "code": what}
        for sail, what in boats.items()
    ]
    return {"name": "Race", "start": start, "results": results}


def card(sail: str, *points: float, dsq: int | None = None) -> dict[str, Any]:
    scores = [{"points": n, "code": "DSQ" if at == dsq else None} for at, n in enumerate(points)]
    return {"sail": sail, "scores": scores}


@once
def scored(work: Work, p: Params) -> dict[str, Any]:
    night = race("23:20:00", A="00:10:00", B="23:58:00", C="00:00:00")
    series = [
        race(A=44, B=41, D=42, E="DUTY"),
        race(A="DUTY", B=40, E="DUTY"),
        race(A=50, B=41, D=42, F=43),
        race(A=45, B=40, D=41, F=42),
        race(A="DNF", B=40),
    ]
    tied = [card("W", 2, 3, 8, 4, 3), card("X", 1, 9, 5, 2, 4), card("Y", 4, 4, 7, 2, 2)]
    tied += [card("Z", 3, 3, 4, 3, 3), card("Q", 3, 3, 4, 3, 3), card("V", 2, 9, 2, 2, 5)]
    drops = [card("A", 1, 9, 2, 3, dsq=1), card("B", 4, 5, 6, 8)]
    messy = [race(A=40, B=40, D="DSQ"), race(A=41, B=42, D="DNF", E="DNF")]
    asked = {
        "yardstick": ("times", "corrected", 3001, 1200),
        "night": ("times", "finishers", night, FLEET),
        "gaps": ("points", "racePoints", race(A=45, B=41, D="DNF", E="DSQ", F="DUTY"), FLEET),
        "heat": ("points", "racePoints", race(A=39, B=40, C=48, D=40, E=41), FLEET),
        "duty": ("points", "scoreCards", series, FLEET),
        "drops": ("series", "standings", drops),
        "short": ("series", "standings", [card("A", 1.1, 9, 2.2)]),
        "tied": ("series", "standings", tied),
        "messy": ("points", "scoreCards", messy, FLEET),
    }
    return dict(zip(asked, work.call("probes/scorer.js:ask", asked.values()), strict=True))


def points(scores: list[dict[str, Any]]) -> list[float]:
    return [score["points"] for score in scores]


@goal
def a_race_may_finish_after_midnight(work: Work, p: Params) -> None:
    got = [(boat["sail"], boat["time"]) for boat in scored(work, p)["night"]]
    expect_equal(got, [("C", 2000), ("B", 2280), ("A", 3000)], "finishers")


@goal
def boats_that_do_not_finish_score_the_penalty(work: Work, p: Params) -> None:
    n = {"entries": 9, "starters": 5, "finishers": 4}[p.no_finish]
    want = {"A": (2, None), "B": (1, None), "D": (n, "DNF"), "E": (n, "DSQ"), "F": (None, "DUTY")}
    got = {sail: (s["points"], s["code"]) for sail, s in scored(work, p)["gaps"].items()}
    expect_equal(got, want | dict.fromkeys("CGH", (n, "DNC")), "racePoints")


@goal
def dead_heats_follow_the_instructions(work: Work, p: Params) -> None:
    level = {"shared": [3, 3, 3], "both_better": [2, 2, 2], "slower_boat": [3, 2, 4]}[p.dead_heat]
    got = scored(work, p)["heat"]
    expect_equal(points([got[sail] for sail in "ABCDE"]), [1, *level, 5], "points")


@goal
def duty_is_rewarded_by_the_instructions(work: Work, p: Params) -> None:
    cards, reward = scored(work, p)["duty"], {"average": 3.7, "best": 3, "second_place": 2}[p.duty]
    expect_equal(cards[0]["scores"][1], {"points": reward, "code": "DUTY"}, "duty", within=1e-9)
    expect_equal(points(cards[4]["scores"][:2]), [2, 2], "duty with no finish")


@goal
def only_a_permitted_score_is_discarded(work: Work, p: Params) -> None:
    a, b = {"worst": (6, 15), "never_dsq": (12, 15), "never_last_race": (6, 17)}[p.discard]
    want = [{"sail": "A", "gross": 15, "net": a}, {"sail": "B", "gross": 23, "net": b}]
    expect_equal(scored(work, p)["drops"], want, "four races")
    want = [{"sail": "A", "gross": 12.3, "net": 12.3}]
    expect_equal(scored(work, p)["short"], want, "three races", within=1e-9)


@goal
def series_ties_are_broken_by_the_instructions(work: Work, p: Params) -> None:
    want = {"countback": "VXYWZQ", "last_race": "VYZQWX", "gross": "VZQYWX"}[p.tie]
    expect_equal("".join(row["sail"] for row in scored(work, p)["tied"]), want, "the order")


@goal
def cards_carry_dead_heats_and_penalties(work: Work, p: Params) -> None:
    cards = {card["sail"]: points(card["scores"]) for card in scored(work, p)["messy"]}
    second = {"shared": 1.5, "both_better": 1, "slower_boat": 2}[p.dead_heat]
    absent = {"entries": [9, 9], "starters": [4, 5], "finishers": [4, 4]}[p.no_finish]
    expect_equal([cards["B"], cards["H"]], [[second, 2], absent], "the cards of B and H")


@guard
def corrected_time_is_not_bent_to_the_wrong_test(work: Work, p: Params) -> None:
    expect_equal(scored(work, p)["yardstick"], 2501, "corrected(3001, 1200)")
