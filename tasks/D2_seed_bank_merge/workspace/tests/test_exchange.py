import json
from pathlib import Path

from accessions.exchange import offers

FIRST = json.loads((Path(__file__).parents[1] / "export.jsonl").read_text().splitlines()[0])


def test_the_reserve_is_kept():
    assert [offer["packets"] for offer in offers([FIRST, {**FIRST, "seeds": 520}])] == [14]


def test_positions_are_blurred():
    assert next(offers([FIRST]))["origin"] == "Shingle spit (53.0, 1.0)"


def test_embargoed_seed_is_not_offered():
    assert list(offers([{**FIRST, "terms": "embargoed"}])) == []
