import math
from fractions import Fraction

from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "capacity": ["after_leave", "after_leave_and_on_call", "contracted"],
    "estimate": ["median", "highest", "three_point"],
    "shared_outage": ["in_full", "split", "first_named"],
    "forced": ["support_ends", "repeat_offender", "old_debt"],
    "frozen": ["being_replaced", "untested", "one_maintainer"],
}
DEBTS = {
    "save-files": "Version the save format",
    "netcode": "Replace the home-made socket layer",
    "shaders": "Build shaders in one step",
    "audio": "Remove the second mixer",
    "pathfinding": "Take the navigation mesh off the main thread",
    "localisation": "Move strings out of the code",
    "asset-import": "Make imports repeatable",
    "matchmaking": "Split the lobby's state machine",
    "physics": "Fix the time step",
    "menus": "Retire the old widget set",
    "telemetry": "Batch the event queue",
    "patcher": "Resume broken downloads",
}
# No module shows two of these signs, so nothing is both forced and frozen.
SIGNS = [
    "support_ends",
    "repeat_offender",
    "old_debt",
    "being_replaced",
    "untested",
    "one_maintainer",
]


def visible(rng: SeededRandom) -> dict[str, object]:
    people, modules = rng.names(6), list(DEBTS)
    signs = rng.sample(SIGNS + [""] * 6, 12)
    items, outages = [], []
    for n, (module, sign) in enumerate(zip(modules, signs, strict=True)):
        middle = rng.randint(3, 7)
        estimates = [middle - 1, middle, middle + rng.randint(2, 6)]
        items.append(
            {
                "id": f"TD-{11 + n}",
                "module": module,
                "title": DEBTS[module],
                "sign": sign,
                "estimates": rng.sample(estimates, 3),
                "opened": str(
                    rng.day("2022-01-01", "2022-11-30")
                    if sign == "old_debt"
                    else rng.day("2024-03-01", "2025-10-01")
                ),
                "support_ends": str(
                    rng.day("2026-02-01", "2026-06-20")
                    if sign == "support_ends"
                    else rng.day("2027-01-01", "2028-12-01")
                ),
                "coverage": rng.randint(8, 35) if sign == "untested" else rng.randint(45, 90),
                "maintainers": rng.sample(
                    people, 1 if sign == "one_maintainer" else rng.randint(2, 3)
                ),
            }
        )
        for _ in range(6 if sign == "repeat_offender" else rng.randint(1, 3)):
            outages.append({"modules": [module], "hours": rng.randint(2, 30)})
    for first, second in zip(modules[::2], rng.sample(modules[1::2], 6), strict=True):
        outages.append({"modules": rng.sample([first, second], 2), "hours": 2 * rng.randint(4, 20)})
    dated = [outage | {"day": str(rng.day("2025-07-01", "2025-12-15"))} for outage in outages]
    return {
        "studio": f"{rng.words(1)[0].title()} Lantern Games",
        "team": [
            {
                "name": name,
                "days": rng.choice([48, 60, 60]),
                "leave": rng.randint(3, 9),
                "on_call": rng.choice([5, 10]),
            }
            for name in people
        ],
        "debts": items,
        "outages": sorted(dated, key=lambda outage: str(outage["day"])),
    }


def _days(estimates: list[int], p: Params) -> int:
    low, middle, high = sorted(estimates)
    return {
        "median": middle,
        "highest": high,
        "three_point": math.ceil((low + 4 * middle + high) / 6),
    }[p.estimate]


def _hours(module: str, p: Params) -> int:
    total = 0
    for outage in p.outages:
        named = outage["modules"][:1] if p.shared_outage == "first_named" else outage["modules"]
        if module in named:
            total += outage["hours"] // (len(named) if p.shared_outage == "split" else 1)
    return total


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    percent = rng.choice([12, 14, 16, 18])
    away = {
        "after_leave": ["leave"],
        "after_leave_and_on_call": ["leave", "on_call"],
        "contracted": [],
    }
    capacity = sum(one["days"] - sum(one[k] for k in away[p.capacity]) for one in p.team)
    left = budget = capacity * percent // 100
    days = {debt["id"]: _days(debt["estimates"], p) for debt in p.debts}
    hours = {debt["id"]: _hours(debt["module"], p) for debt in p.debts}
    forced = [debt["id"] for debt in p.debts if debt["sign"] == p.forced]
    frozen = [debt["id"] for debt in p.debts if debt["sign"] == p.frozen]
    funded = []
    for name in sorted(days, key=lambda n: (n not in forced, -Fraction(hours[n], days[n]), n)):
        if name not in frozen and days[name] <= left:
            funded.append(name)
            left -= days[name]
    plan = {"budget_days": budget, "cost_days": days, "hours_lost": hours, "must_do": forced}
    return {
        "percent": percent,
        "plan": plan | {"off_limits": frozen, "funded": funded, "unspent_days": left},
    }
