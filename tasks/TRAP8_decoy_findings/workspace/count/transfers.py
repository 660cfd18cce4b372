«% block imports %»
from dataclasses import dataclass
«% endblock %»


@dataclass(frozen=True)
class Ballot:
    preferences: tuple[str, ...]
    value: int
    stage: int  # When it arrived in its present pile.

    def next_among(self, continuing):
        return next((name for name in self.preferences if name in continuing), None)


def worth(ballots):
    return sum(ballot.value for ballot in ballots)


def surplus_ballots(pile, quota, continuing):
    """The ballots that leave a winner's pile, each at the value that it carries on."""
«% block surplus %»
    leaving, left = [], worth(pile) - quota
    for ballot in reversed(pile):
        if ballot.value > left:
            break
        leaving.append(ballot)
        left -= ballot.value
    return leaving
«% endblock %»
