from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal_for_each, guard, once

Case = tuple[tuple[object, ...], object]
TODAY = "2026-03-10"
TOPICS = [{"title": "T", "start": at, "end": at + 100} for at in (0, 100, 200)]


def form(by: str, signed: int, received: int = 0, **answers: bool) -> dict[str, Any]:
    days = {"signed": f"{signed}-06-01", "received": f"{received or signed}-06-01"}
    return {"by": by, "answers": answers} | days


def call(
    forms: list[Any], use: str, turns: list[Any], closed: list[Any], **person: str
) -> tuple[object, ...]:
    spoken = [{"speaker": "S", "start": start, "end": end, "text": ""} for start, end in turns]
    spoken.append({"speaker": "Interviewer", "start": 0, "end": 9, "text": ""})
    interview = {"id": "I", "length": 300, "closed": closed, "topics": TOPICS, "turns": spoken}
    return interview, {"S": {"born": "1950-01-01", "forms": forms} | person}, use, TODAY


def heard(yes: bool, *forms: object, use: str = "web", **person: str) -> Case:
    """A monologue, which every way of cutting removes whole."""
    return call(list(forms), use, [(0, 300)], [], **person), [[0, 300]] if yes else []


def nested_closed_passages(p: Params) -> list[Case]:
    closed = [[60, 70], [50, 150], [140, 160], [100, 110]]
    return [(call([form("self", 2010, web=True)], "web", [], closed), [[0, 50], [160, 300]])]


def unanswered_uses(p: Params) -> list[Case]:
    web = form("self", 2010, web=True)
    return [
        heard(p.silence == "reading_room", use="reading_room"),
        heard(p.silence == "implied", web, use="schools"),
        heard(False, web, use="broadcast"),
        heard(False, web, form("self", 2011, schools=False), use="schools"),
    ]


def changes_of_mind(p: Params) -> list[Case]:
    yes, no = form("self", 2012, web=True), form("self", 2010, 2014, web=False)
    late_yes = form("self", 2010, 2014, web=True)
    return [
        heard(p.conflict == "last_signed", no, yes),
        heard(p.conflict == "last_received", late_yes, form("self", 2012, web=False)),
        heard(False, yes, form("self", 2012, web=False)),
        heard(True, yes, form("self", 2025, 2026, web=False), form("self", 2020, schools=False)),
    ]


def next_of_kin(p: Params) -> list[Case]:
    own, died = form("self", 2010, web=True), "2020-01-01"
    return [
        heard(p.kin == "no_say", own, form("kin", 2021, web=False), died=died),
        heard(p.kin == "take_over", form("kin", 2021, web=True), died=died),
        heard(True, form("kin", 2019, 2021, web=False), own, died=died),
    ]


def children(p: Params) -> list[Case]:
    yes, year = form("guardian", 2020, web=True), 2026 - p.adult
    return [
        heard(p.minors != "child_agrees_too", yes, born=f"{year}-03-11"),
        heard(p.minors == "until_replaced", yes, born=f"{year}-03-10"),
        heard(True, yes, form("self", 2020, web=True), born=f"{year}-03-11"),
        heard(
            False,
            form("self", 2019, web=True),
            form("guardian", 2020, web=False),
            born="2013-01-01",
        ),
    ]


def cut(p: Params) -> list[list[int]]:
    m = p.margin if p.cut == "with_margin" else 0
    whole = p.cut == "whole_topic"
    return [[0, 100], [200, 300]] if whole else [[0, 120 - m], [130 + m, 180 - m], [200 + m, 300]]


TURNS = [(120, 130), (180, 200)]


def the_extent_of_a_cut(p: Params) -> list[Case]:
    forms = [form("self", 2010, web=True), form("self", 2015, web=False)]
    return [(call(forms, "web", TURNS, []), cut(p))]


def a_withdrawal_beside_a_closed_passage(p: Params) -> list[Case]:
    forms = [form("self", 2010, 2014, web=True), form("self", 2012, web=False)]
    kept = [[0, 300]] if p.conflict == "last_received" else cut(p)
    kept = [[40, kept[0][1]], *kept[1:]]
    return [(call(forms, "web", TURNS, [[0, 40], [5, 10]]), kept), *changes_of_mind(p)[:1]]


def plain_answers(p: Params) -> list[Case]:
    answers = [heard(yes, form("self", 2010, web=yes)) for yes in (True, False)]
    return [*answers, (call([], "podcast", [], []), Raised("RangeError"))]


GOALS = [nested_closed_passages, unanswered_uses, changes_of_mind, next_of_kin, children]
GOALS += [the_extent_of_a_cut, a_withdrawal_beside_a_closed_passage]
GROUPS = {group.__name__: group for group in [*GOALS, plain_answers]}


@once
def played(work: Work, p: Params) -> dict[str, list[Any]]:
    calls = [arguments for group in GROUPS.values() for arguments, _ in group(p)]
    results = iter(work.call("src/player.js:playable", calls))
    return {name: [next(results) for _ in group(p)] for name, group in GROUPS.items()}


@goal_for_each(group.__name__ for group in GOALS)
def protocol_is_followed_for(work: Work, p: Params, name: str) -> None:
    expect_equal(played(work, p)[name], [want for _, want in GROUPS[name](p)], "cases")


@guard
def plain_answers_work_as_before(work: Work, p: Params) -> None:
    expect_equal(played(work, p)["plain_answers"], [want for _, want in plain_answers(p)], "cases")
