from typing import Any

from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "percentile": ["p95", "p99", "p90"],
    "islands": ["worst", "weighted", "busiest"],
    "cost_basis": ["all_in", "no_traffic", "no_setup"],
    "failures": ["over_one_percent", "any", "ignored"],
    "preference": ["faster_if_close", "cheapest", "incumbent"],
    "deadlock": ["budget_gives", "latency_gives", "postpone"],
    "residency": ["not_abroad", "anywhere", "islands_only"],
}
BARRED_SITES = {"not_abroad": ["abroad"], "anywhere": [], "islands_only": ["abroad", "mainland"]}
SERVICES = [
    "timetable",
    "clinic-booking",
    "tide-alerts",
    "school-portal",
    "permits",
    "library",
    "freight",
]
SLOW = {"speed": 1.7, "rent": 0.4, "site": "abroad"}
DEAR = {"speed": 0.4, "rent": 1.5, "site": "mainland"}
# Each service's offers, in units of its own limits, pose one question. The fourth is the incumbent.
FIELDS: dict[str, list[dict[str, Any]]] = {
    "percentile": [
        {"rent": 0.5, "speed": 1.6, "tail": (0.55, 0.75)},
        {"rent": 0.65, "speed": 1.35, "tail": (0.5, 0.65)},
        {"rent": 0.82},
        DEAR,
        SLOW,
    ],
    "islands": [
        {"rent": 0.5, "speed": 0.9, "far": (2.4, 2.7)},
        {"rent": 0.65, "speed": 0.7, "far": (1.15, 2.2)},
        {"rent": 0.82},
        SLOW,
        DEAR,
    ],
    "cost_basis": [
        {"rent": 0.58, "setup": 0.1, "traffic": 0.1},
        {"rent": 0.53, "traffic": 0.42},
        {"rent": 0.53, "setup": 0.42},
        SLOW,
        DEAR,
    ],
    "failures": [
        {"rent": 0.5, "failed": 130},
        {"rent": 0.65, "failed": 22},
        {"rent": 0.82},
        DEAR,
        SLOW,
    ],
    "preference": [
        {"rent": 0.6, "speed": 0.9},
        {"rent": 0.63, "speed": 0.65},
        {"rent": 0.76, "speed": 0.45},
        {"rent": 0.86},
        SLOW,
    ],
    "deadlock": [
        DEAR,
        {"rent": 1.2},
        {"rent": 0.8, "speed": 1.45},
        {"rent": 0.4, "speed": 2.3},
        {"rent": 1.1, "speed": 1.4},
    ],
    "residency": [
        {"rent": 0.5, "site": "abroad"},
        {"rent": 0.65, "site": "mainland"},
        {"rent": 0.82},
        SLOW | {"site": "islands"},
        DEAR,
    ],
}


def _offer(rng: SeededRandom, shape: dict[str, Any], service: dict[str, Any]) -> dict[str, Any]:
    def share(part: str) -> float:
        return float(service["budget"] * (shape.get(part, 0.015) + rng.uniform(0, 0.005)))

    p99s = [
        service["limit"] * shape.get("speed", 0.8) * far
        for far in (1, *shape.get("far", (1.03, 1.06)))
    ]
    return {
        "rent": round(share("rent")),
        "setup": round(share("setup")) * 12,
        "per_tb": round(share("traffic") / service["tb"]),
        "site": shape.get("site", "islands"),
        "failed": shape.get("failed", 0),
        "latency": [
            [
                round(p99 * tail * rng.uniform(0.98, 1.02))
                for tail in (*shape.get("tail", (0.8, 0.9)), 1)
            ]
            for p99 in p99s
        ],
    }


def visible(rng: SeededRandom) -> dict[str, object]:
    council, *words = rng.words(9)
    services = []
    for name, question in zip(SERVICES, rng.sample(list(FIELDS), len(FIELDS)), strict=True):
        service: dict[str, Any] = {
            "name": name,
            "question": question,
            "limit": rng.randrange(200, 700, 20),
            "budget": rng.randrange(1500, 5000, 100),
            "tb": rng.randint(2, 5),
            "users": [n * rng.randint(96, 104) for n in (60, 25, 15)],
        }
        hosts = rng.sample(words[3:], 5)
        offers = {h: _offer(rng, s, service) for h, s in zip(hosts, FIELDS[question], strict=True)}
        services.append(service | {"offers": dict(sorted(offers.items())), "now": hosts[3]})
    return {
        "council": f"{council.title()} Islands Council",
        "isles": words[:3],
        "services": services,
    }


def _choose(service: dict[str, Any], p: Params) -> str | None:
    cost, latency = {}, {}
    for host, offer in service["offers"].items():
        if offer["failed"] > {"over_one_percent": 60, "any": 0, "ignored": 6000}[p.failures]:
            continue
        if offer["site"] in BARRED_SITES[p.residency]:
            continue
        setup = 0 if p.cost_basis == "no_setup" else offer["setup"] / 12
        traffic = 0 if p.cost_basis == "no_traffic" else offer["per_tb"] * service["tb"]
        cost[host] = offer["rent"] + setup + traffic
        times = [isle[["p90", "p95", "p99"].index(p.percentile)] for isle in offer["latency"]]
        weighted = sum(t * n for t, n in zip(times, service["users"], strict=True)) / sum(
            service["users"]
        )
        latency[host] = {"worst": max(times), "weighted": weighted, "busiest": times[0]}[p.islands]
    by_cost: list[str] = sorted(cost, key=cost.__getitem__)
    by_speed: list[str] = sorted(cost, key=latency.__getitem__)
    fast = [host for host in by_cost if latency[host] <= service["limit"]]
    cheap = [host for host in by_speed if cost[host] <= service["budget"]]
    both = [host for host in fast if host in cheap]
    if not both:
        return {"budget_gives": fast[0], "latency_gives": cheap[0]}.get(p.deadlock)
    if p.preference == "incumbent" and service["now"] in both:
        return str(service["now"])
    if p.preference == "faster_if_close":
        return next(h for h in by_speed if h in both and cost[h] <= 1.1 * cost[both[0]])
    return both[0]


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"awards": {service["name"]: _choose(service, p) for service in p.services}}
