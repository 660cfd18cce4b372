from typing import Any

from generators.checks import Params, Work, expect_equal, goal, goal_for_each, guard, once
from generators.primitives import SeededRandom

Marks = dict[str, int]
Ballot = tuple[str, int, int]  # Preferences, value and stage.
LOTS = "DFBAEC"
ELECTIONS: dict[str, tuple[int, list[str], bool]] = {  # Seats, withdrawn, and untidy papers.
    "tidy_papers": (3, [], False),
    "untidy_papers": (3, ["E"], True),
    "one_seat_and_a_withdrawal": (1, ["A"], True),
}


def marked(**marks: int) -> Marks:
    return marks


def read(marks: Marks, gone: list[str], p: Params) -> str:
    numbers, listed = sorted(set(marks.values())), ""
    if p.equal_marks == "spoil" and len(numbers) < len(marks):
        return ""
    for before, number in zip([0, *numbers], numbers, strict=False):
        names = [name for name in marks if marks[name] == number]
        if number - before > {"close_up": 99, "stop": 1, "stop_at_two": 2}[p.gaps]:
            break
        if len(names) > 1:
            if p.equal_marks == "stop":
                break
        elif names[0] not in gone:
            listed += names[0]
        elif p.withdrawn == "stop" or (p.withdrawn, number) == ("spoil_if_first", 1):
            break
    return listed


def quota(valid: int, seats: int, p: Params) -> int:
    share, rest = divmod(100 * valid, seats + 1)
    whole = share // 100 * 100 + 100
    return {"whole_vote": whole, "rounded_up": share + bool(rest)}.get(p.quota, share + 1)


def surplus(pile: list[Ballot], needed: int, continuing: str, p: Params) -> list[Ballot]:
    sharing = {
        "all_papers": pile,
        "transferable": [b for b in pile if set(b[0]) & set(continuing)],
        "last_parcel": [b for b in pile if b[2] == pile[-1][2]],
    }[p.surplus]
    spare, total = sum(b[1] for b in pile) - needed, sum(b[1] for b in sharing)
    return [(names, min(value, value * spare // (total or 1)), 0) for names, value, _ in sharing]


def recount(seats: int, gone: list[str], papers: list[Marks], p: Params) -> dict[str, Any]:
    moving: list[Ballot] = [(names, 100, 0) for m in papers if (names := read(m, gone, p))]
    valid, action = len(moving), "first preferences"
    needed = quota(valid, seats, p)
    piles: dict[str, list[Ballot]] = {name: [] for name in LOTS if name not in gone}
    elected: list[str] = []
    waiting: list[tuple[str, list[Ballot]]] = []
    stages: list[dict[str, Any]] = []
    while True:
        for names, value, _ in moving:
            for name in [name for name in names if name in piles][:1]:
                piles[name].append((names, value, len(stages)))
        totals = {name: sum(b[1] for b in pile) for name, pile in piles.items()}
        stages.append({"action": action, "totals": totals})
        ranked = sorted(piles, key=lambda name: -totals[name])
        for name in [name for name in ranked if totals[name] >= needed][: seats - len(elected)]:
            elected.append(name)
            pile = piles.pop(name)
            waiting += [(name, pile)] * (totals[name] > needed)
        if len(elected) == seats or len(elected) + len(piles) <= seats:
            elected = [*elected, *(name for name in ranked if name in piles)][:seats]
            return {"valid": valid, "quota": needed, "elected": elected, "stages": stages}
        if waiting:
            name, pile = waiting.pop(0)
            action, moving = f"surplus of {name}", surplus(pile, needed, "".join(piles), p)
        else:
            past = {"backwards": stages[::-1], "forwards": stages, "lot": []}[p.ties]
            name = min(piles, key=lambda c: [totals[c], *(s["totals"][c] for s in past)])
            action, moving = f"exclusion of {name}", piles.pop(name)


def ballot_box(rng: SeededRandom, *, untidy: bool) -> list[Marks]:
    papers: list[Marks] = [{}]
    for first in "A" * 31 + "B" * 14 + "C" * 12 + "D" * 9 + "E" * 7 + "F" * 7:
        names = [first, *rng.sample([name for name in LOTS if name != first], rng.randint(0, 4))]
        number, marks = 0, marked()
        for name in names:
            number += rng.choice([1, 1, 1, 1, 0, 2, 3]) if untidy and marks else 1
            marks[name] = number
        papers.append(marks)
    return papers


RETURNS = [("G1", "9/10/2025"), ("G2", "2/11/2025"), ("G1", "21/10/2025"), ("G2", "30/10/2025")]
RETURNS += [("G3", "5/10/2025"), ("G3", "05/10/2025")]
PILE = [("WA", 100, 0)] * 5 + [("W", 100, 0)] * 2 + [("WXB", 100, 2)] * 2 + [("W", 33, 2)]
HISTORY = [marked(A=5, B=3, C=4, D=6), marked(A=7, B=8, C=6, D=8), dict.fromkeys("ABCD", 9)]
LEVEL = [dict.fromkeys("ABC", 4)]
EXACT = ["A"] * 5 + ["B"] * 4 + ["CAB"] * 2 + ["D"] * 3


@once
def answers(work: Work, p: Params) -> dict[str, Any]:
    boxes = {name: ballot_box(work.rng, untidy=e[2]) for name, e in ELECTIONS.items()}
    asked: dict[str, tuple[object, ...]] = {
        "latest": ("latest", [[(*row, {"A": n}) for n, row in enumerate(RETURNS)]]),
        "equal": ("read", [marked(A=1, B=2, C=2, D=3), []], [marked(A=1, B=1, C=2), []]),
        "gaps": ("read", [marked(A=1, B=3, C=6), []], [marked(B=2), []]),
        "withdrawn": ("read", [marked(A=1, B=2, C=3), ["B"]], [marked(B=1, C=2), ["B"]]),
        "quota": ("quota", [120, 3], [100, 2], [7, 1]),
        "surplus": ("surplus", [PILE, 780, "AB"], [PILE, 150, "AB"], [[("W", 100, 0)], 50, "AB"]),
        "tie": ("tie", [list("ABCD"), HISTORY, list(LOTS)], [list("ABC"), LEVEL, list(LOTS)]),
        "engine": ("engine", [(2, [], "ABCD"), EXACT, 500], [(2, [], "ABCD"), EXACT, 900]),
    }
    asked |= {name: ("whole", [(*ELECTIONS[name][:2], LOTS), box]) for name, box in boxes.items()}
    results = work.call("probes/scrutineer.py:ask", asked.values())
    return dict(zip(asked, results, strict=True)) | {"boxes": boxes}


@goal
def a_graziers_latest_paper_counts(work: Work, p: Params) -> None:
    expect_equal(answers(work, p)["latest"], [[{"A": n} for n in (2, 1, 5)]], "the papers kept")


@goal
def equal_marks_are_read_as_directed(work: Work, p: Params) -> None:
    want = {"stop": ["A", ""], "spoil": ["", ""], "pass_over": ["AD", "C"]}[p.equal_marks]
    expect_equal(answers(work, p)["equal"], want, "preferences")


@goal
def gaps_are_read_as_directed(work: Work, p: Params) -> None:
    want = {"close_up": ["ABC", "B"], "stop": ["A", ""], "stop_at_two": ["AB", "B"]}[p.gaps]
    expect_equal(answers(work, p)["gaps"], want, "preferences")


@goal
def withdrawn_candidates_are_read_as_directed(work: Work, p: Params) -> None:
    want = {"pass_over": ["AC", "C"], "stop": ["A", ""], "spoil_if_first": ["AC", ""]}
    expect_equal(answers(work, p)["withdrawn"], want[p.withdrawn], "preferences")


@goal
def quota_is_that_of_the_by_laws(work: Work, p: Params) -> None:
    want = [quota(120, 3, p), quota(100, 2, p), quota(7, 1, p)]
    expect_equal(answers(work, p)["quota"], want, "quotas")


@goal
def a_surplus_is_shared_among_the_right_ballots(work: Work, p: Params) -> None:
    moved = [surplus(PILE, needed, "AB", p) for needed in (780, 150)]
    want = [[sum(b[1] for b in leaving if name in b[0]) for name in "AB"] for leaving in moved]
    expect_equal(answers(work, p)["surplus"], [*want, [0, 0]], "votes passed to A and B")


@goal
def ties_for_exclusion_are_broken_as_directed(work: Work, p: Params) -> None:
    want = {"backwards": "C", "forwards": "B", "lot": "D"}[p.ties]
    expect_equal(answers(work, p)["tie"], [want, "B"], "the candidate excluded")


@goal_for_each(ELECTIONS)
def every_stage_is_right_with(work: Work, p: Params, name: str) -> None:
    got, (seats, gone, _) = answers(work, p), ELECTIONS[name]
    expect_equal(got[name][0], recount(seats, gone, got["boxes"][name], p), "the result")


@guard
def mistaken_findings_are_not_applied(work: Work, p: Params) -> None:
    at_quota, below_quota = answers(work, p)["engine"]
    expect_equal(at_quota["elected"], ["A", "B"], "the winners")
    expect_equal(at_quota["stages"][1]["totals"], {"B": 600, "D": 300}, "the second stage")
    expect_equal(below_quota["elected"], ["A", "B"], "the winners, with no quota reached")
