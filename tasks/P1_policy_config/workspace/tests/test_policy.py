import json
from pathlib import Path

from desk.engine import POLICY, decide, holds, verdict
from desk.facts import facts_of

REQUEST = json.loads((Path(__file__).parent.parent / "examples/dead_lot.json").read_text())


def test_every_rule_can_be_evaluated():
    for rule in json.loads(POLICY.read_text())["rules"]:
        verdict(rule)
        for condition in rule["when"]:
            holds(condition, facts_of(REQUEST))


def test_we_cannot_send_more_than_we_hold():
    assert decide(REQUEST | {"seeds": 10**6})["reason"] == "out_of_stock"
