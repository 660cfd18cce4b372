from dataclasses import dataclass, field, replace

from count import VOTE
from count.papers import latest
from count.preferences import preferences
from count.quota import quota as find_quota
from count.ties import to_exclude
from count.transfers import Ballot, surplus_ballots, worth


@dataclass(frozen=True)
class Stage:
    action: str
    totals: dict[str, int]  # Of the candidates who were continuing during it.


@dataclass
class Result:
    valid: int
    quota: int
    elected: list[str] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)


class Count:
    def __init__(self, election, lists, quota):
        self._election = election
        self._result = Result(len(lists), quota)
        self._continuing = {name: [] for name in election.standing}
        self._surpluses = []
        self._deal("first preferences", [Ballot(tuple(names), VOTE, 0) for names in lists])

    def finish(self):
        while True:
            self._elect_those_at_quota()
            if self._vacancies() == 0:
                return self._result
            if len(self._continuing) <= self._vacancies():
                self._result.elected += self._by_votes()
                return self._result
            if self._surpluses:
                self._move_surplus()
            else:
                self._exclude_lowest()

    def _vacancies(self):
        return self._election.seats - len(self._result.elected)

    def _totals(self):
        return {name: worth(pile) for name, pile in self._continuing.items()}

    def _by_votes(self):
        totals = self._totals()
        return sorted(totals, key=lambda name: (-totals[name], self._election.lots.index(name)))

    def _deal(self, action, ballots):
        stage = len(self._result.stages)
        for ballot in ballots:
            if name := ballot.next_among(self._continuing):
                self._continuing[name].append(replace(ballot, stage=stage))
        self._result.stages.append(Stage(action, self._totals()))

    def _elect_those_at_quota(self):
        for name in self._by_votes()[: self._vacancies()]:
            if worth(self._continuing[name]) >= self._result.quota:
                self._result.elected.append(name)
                pile = self._continuing.pop(name)
                if worth(pile) > self._result.quota:
                    self._surpluses.append((name, pile))

    def _move_surplus(self):
        name, pile = self._surpluses.pop(0)
        leaving = surplus_ballots(pile, self._result.quota, set(self._continuing))
        self._deal(f"surplus of {name}", leaving)

    def _exclude_lowest(self):
        totals = self._totals()
        tied = [name for name, total in totals.items() if total == min(totals.values())]
        history = [stage.totals for stage in self._result.stages]
        name = to_exclude(tied, history, self._election.lots)
        self._deal(f"exclusion of {name}", self._continuing.pop(name))


def valid_lists(election, papers):
    lists = (preferences(paper.marks, election.withdrawn) for paper in latest(papers))
    return [names for names in lists if names]


def count(election, papers):
    lists = valid_lists(election, papers)
    return Count(election, lists, find_quota(len(lists), election.seats)).finish()
