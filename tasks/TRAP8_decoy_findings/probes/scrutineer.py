from count.election import Election
from count.engine import Count, count
from count.papers import Paper, latest
from count.preferences import preferences
from count.quota import quota
from count.ties import to_exclude
from count.transfers import Ballot, surplus_ballots


def election(seats, withdrawn, lots):
    return Election("Test", seats, sorted(lots), withdrawn, list(lots), 999)


def surplus(pile, needed, continuing):
    ballots = [Ballot(tuple(names), value, stage) for names, value, stage in pile]
    leaving = surplus_ballots(ballots, needed, set(continuing))
    return [sum(b.value for b in leaving if b.next_among(continuing) == name) for name in continuing]


def whole(settings, marks):
    return count(election(*settings), [Paper(f"G{n}", "1/10/2025", m) for n, m in enumerate(marks)])


STEPS = {
    "latest": lambda rows: [paper.marks for paper in latest([Paper(*row) for row in rows])],
    "read": lambda marks, withdrawn: "".join(preferences(marks, withdrawn)),
    "quota": quota,
    "surplus": surplus,
    "tie": to_exclude,
    "whole": whole,
    "engine": lambda settings, lists, needed: Count(election(*settings), lists, needed).finish(),
}


def ask(step, *cases):
    return [STEPS[step](*case) for case in cases]
