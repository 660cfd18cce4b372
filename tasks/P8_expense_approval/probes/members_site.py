from datetime import date, timedelta

from claims.money import pence
from claims.records import Claim, Line, Team
from claims.routing import route


def claim(lines, by="Vol", days_ago=0, callout=None):
    filed = date(2026, 5, 20) - timedelta(days_ago)
    return Claim(by, filed, [Line("Rope", **line) for line in lines], callout)


def file(team, new, earlier):
    if team is None:
        return [pence(line) for line in claim(**new).lines]
    return route(claim(**new), Team.from_json(team), [claim(**old) for old in earlier])
