from collections import defaultdict
from dataclasses import dataclass

COUNTING_FOR_A_SCHOOL = 3


@dataclass(frozen=True)
class Line:
    place: int
    name: str
    points: float
    opposition: float


def table(players):
    """By points, and then by the points of the opponents faced. Equals share a place."""
    points = {player.name: player.points for player in players}

    def merit(player):
        return player.points, sum(points.get(game.opponent, 0) for game in player.games)

    merits = [merit(player) for player in players]
    lines = [
        Line(1 + sum(other > own for other in merits), player.name, *own)
        for player, own in zip(players, merits)
    ]
    return sorted(lines, key=lambda line: (line.place, line.name))


def school_cup(players):
    scores = defaultdict(list)
    for player in players:
        scores[player.school].append(player.points)
    totals = {
        school: sum(sorted(points, reverse=True)[:COUNTING_FOR_A_SCHOOL])
        for school, points in scores.items()
    }
    return sorted(totals.items(), key=lambda entry: (-entry[1], entry[0]))
