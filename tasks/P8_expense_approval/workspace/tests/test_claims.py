import json
from datetime import date
from pathlib import Path

import pytest

from claims import ClaimError
from claims.money import pence
from claims.records import Claim, Line, Team
from claims.routing import route

TEAM = Team.from_json(json.loads((Path(__file__).parent.parent / "team.json").read_text()))
DAY = date(2025, 3, 9)


def test_a_small_claim_goes_to_the_leader():
    assert route(Claim("«people[4]»", DAY, [Line("Batteries", "8.99")]), TEAM, []) == ["«people[2]»"]


def test_an_empty_claim_is_refused():
    with pytest.raises(ClaimError):
        route(Claim("«people[4]»", DAY, []), TEAM, [])


def test_euros_are_converted():
    assert pence(Line("Carbide", "10.00", "EUR")) == 845
