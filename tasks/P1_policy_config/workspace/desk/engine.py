import json
from pathlib import Path

from desk.facts import facts_of

POLICY = Path(__file__).parent.parent / "policy.json"
OUTCOMES = ("approve", "review", "deny")
OPERATORS = {
    "is": lambda fact, value: fact == value,
    "is_not": lambda fact, value: fact != value,
    "in": lambda fact, value: fact in value,
    "below": lambda fact, value: fact is not None and fact < value,
    "above": lambda fact, value: fact is not None and fact > value,
}


class PolicyError(Exception):
    """policy.json cannot be applied."""


def holds(condition, facts):
    name, operator, value = condition
    if name not in facts or operator not in OPERATORS:
        raise PolicyError(f"cannot evaluate {condition}")
    return OPERATORS[operator](facts[name], value)


def verdict(rule):
    if rule["outcome"] not in OUTCOMES:
        raise PolicyError(f"unknown outcome {rule['outcome']}")
    return {"outcome": rule["outcome"], "reason": rule["reason"]}


def decide(request):
    policy = json.loads(POLICY.read_text())
    facts = facts_of(request)
    if facts["seeds_left"] < 0:
        return {"outcome": "deny", "reason": "out_of_stock"}
    for rule in policy["rules"]:
        if all(holds(condition, facts) for condition in rule["when"]):
            return verdict(rule)
    return verdict(policy["default"])
