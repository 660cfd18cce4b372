from datetime import date, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/monday.py:run")


Fields = dict[str, Any]
PUBLISHED = date(2025, 2, 5)


def kiosk(
    *runtime: str,
    tooling: tuple[str, ...] = (),
    needs: Fields | None = None,
    deployed: str = "2024-01-01",
) -> Fields:
    lock: Fields = {pin: [] for pin in (*runtime, *tooling)} | (needs or {})
    return {
        "name": "hall",
        "deployed": deployed,
        "runtime": runtime,
        "tooling": tooling,
        "needs": lock,
    }


def advisory(
    name: str,
    package: str = "lib",
    introduced: str = "1.0.0",
    fixed: str | None = "1.5.0",
    **changes: object,
) -> Fields:
    span = {"package": package, "introduced": introduced, "fixed": fixed}
    days = {"published": str(PUBLISHED), "modified": str(PUBLISHED)}
    return (
        {"id": name, "source": "researcher", "summary": "A flaw", "score": 7.5, "affects": [span]}
        | days
        | changes
    )


def waiver(name: str, **changes: object) -> Fields:
    scope = {"kiosk": "hall", "package": "lib", "version": "1.2.0", "advisory": name}
    return (
        scope
        | {"granted": str(PUBLISHED), "until": "2025-03-10", "reason": "Not reachable"}
        | changes
    )


def due(p: Params, severity: str, start: date = PUBLISHED, deployed: date = date.min) -> date:
    if p.clock == "open_days":  # No holiday falls within the days that the cases use.
        days = [start + timedelta(n) for n in range(1, 200)]
        return [day for day in days if day.weekday() < 4][int(p.days[severity]) - 1]
    return (max(start, deployed) if p.clock == "from_deployed" else start) + timedelta(
        p.days[severity]
    )


LIB = kiosk("lib@1.2.0")
REPORTS = [
    advisory("M-7", source="maker", score=5.0, published="2025-02-07", modified="2025-02-08"),
    advisory("X-2", score=9.5, aliases=["M-7"]),
    advisory(
        "R-9",
        source="registry",
        score=3.0,
        published="2025-02-06",
        modified="2025-02-20",
        aliases=["X-2"],
    ),
]


def flaw_id(p: Params) -> str:
    return {"registry": "R-9", "earliest": "X-2", "maker": "M-7"}[p.naming]


def flaw_band(p: Params) -> str:
    return {"highest": "critical", "maker": "medium", "latest": "low"}[p.score]


@goal
@batched
def installed_versions_are_found_and_compared_by_number(rng: SeededRandom, p: Params) -> Cases:
    minor = rng.randint(10, 40)
    deep = f"lib@1.{minor}.0"
    needs = {
        "app@1.0.0": ["mid@1.0.0", "lib@1.2.0"],
        "mid@1.0.0": ["end@1.0.0"],
        "end@1.0.0": [deep, "app@1.0.0"],
        deep: [],
        "lib@1.2.0": [],
        "lib@1.3.0": [],
    }
    reports = [
        advisory("B", introduced="1.9.0", fixed=None),
        advisory("A"),
        advisory("C", fixed="1.2.0"),
        advisory("D", withdrawn=True),
    ]
    yield (
        "a deep, cyclic lock with an orphan",
        ("id version", kiosk("app@1.0.0", needs=needs), reports),
        ["A 1.2.0", f"B 1.{minor}.0"],
    )


@goal
@batched
def candidates_are_placed_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    reports = [
        advisory("ends", fixed="2.0.0"),
        advisory("starts", introduced="2.0.0", fixed="2.1.0"),
    ]
    want = {
        "before_release": ["ends"],
        "as_release": ["starts"],
        "always_affected": ["ends", "starts"],
    }
    yield (
        "a candidate",
        ("id", kiosk(f"lib@2.0.0-rc{rng.randint(1, 12)}"), reports),
        want[p.candidates],
    )
    yield "its release", ("id", kiosk("lib@2.0.0"), reports), ["starts"]


@goal
@batched
def flaws_are_merged_and_named_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    yield "a chain of aliases", ("id", LIB, [REPORTS[0], REPORTS[2], REPORTS[1]]), [flaw_id(p)]
    yield (
        "two researchers",
        ("id", LIB, [advisory("X-5"), advisory("X-3", aliases=["X-5"])]),
        ["X-3"],
    )
    apart = [
        advisory("A", aliases=["W", "none"]),
        advisory("W", withdrawn=True),
        advisory("B", aliases=["W", "none"]),
    ]
    yield "links through a withdrawn and an absent advisory", ("id", LIB, apart), ["A", "B"]


@goal
@batched
def severity_comes_from_the_right_score(rng: SeededRandom, p: Params) -> Cases:
    yield "three scores", ("severity", LIB, rng.sample(REPORTS, 3)), [flaw_band(p)]
    yield (
        "no maker, and one day",
        ("severity", LIB, [advisory("A", score=2), advisory("B", aliases=["A"])]),
        ["high"],
    )


@goal
@batched
def tooling_is_treated_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    lock = kiosk(
        "lib@1.2.0",
        tooling=("packer@1.0.0",),
        needs={"packer@1.0.0": ["lib@1.2.0", "zip@1.0.0"], "zip@1.0.0": []},
    )
    reports = [
        advisory("A"),
        advisory("B", "zip", score=9.1),
        advisory("C", "packer", score=2, tags=["build-time"]),
    ]
    want = {"ignored": [], "one_lower": ["B high", "C low"], "unless_build": ["C low"]}[p.tooling]
    yield (
        "a shared library and two tools",
        ("id severity", lock, [*reports, advisory("D", withdrawn=True)]),
        ["A high", *want],
    )


def offered(*numbers: str) -> Fields:
    return {"lib": [{"version": number.rstrip("!"), "yanked": "!" in number} for number in numbers]}


@goal
@batched
def upgrade_is_chosen_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    releases = offered(
        *rng.sample(
            [
                "0.9.0",
                "1.4.0",
                "1.5.0!",
                "1.5.1-rc1",
                "1.5.1",
                "1.7.0",
                "1.10.0",
                "1.11.0!",
                "2.0.0",
            ],
            9,
        )
    )
    reports = [advisory("A"), advisory("B", introduced="1.5.0", fixed="1.6.0")]
    want = {"nearest": "1.5.1", "nearest_clean": "1.7.0", "newest_in_major": "1.10.0"}[p.upgrade]
    yield "many releases", ("upgrade", LIB, reports, releases), [want]
    yield "only later majors", ("upgrade", LIB, reports, offered("3.0.0", "2.0.0")), ["2.0.0"]
    yield "no usable release", ("upgrade", LIB, reports, offered("0.9.0", "1.5.0!")), ["None"]


@goal
@batched
def waivers_hold_only_as_the_procedure_says(rng: SeededRandom, p: Params) -> Cases:
    for what, modified, changes, holds in [
        ("on its last day, for all kiosks", "05", {"kiosk": "*"}, True),
        ("a day later", "05", {"until": "2025-03-09"}, False),
        ("for another kiosk", "05", {"kiosk": "foyer"}, False),
        ("for another package", "05", {"package": "zip"}, False),
        ("for an earlier version", "05", {"version": "1.1.0"}, p.waivers != "pinned_version"),
        ("after a change to the advisory", "06", {}, p.waivers != "until_modified"),
    ]:
        case: tuple[Any, ...] = (
            "id",
            LIB,
            [advisory("A", modified=f"2025-02-{modified}")],
            {},
            [waiver("A", **changes)],
        )
        yield f"a waiver {what}", case, [] if holds else ["A"]


@goal
@batched
def deadlines_are_counted_by_the_procedure(rng: SeededRandom, p: Params) -> Cases:
    deployed = PUBLISHED + timedelta(rng.choice([15, 16, 17]))
    scores = {"low": 1, "critical": 9, "medium": 5, "high": 8}
    reports = [advisory(name, score=score) for name, score in scores.items()]
    for day in (date(2024, 1, 1), deployed):
        want = [
            f"{name} {due(p, name, deployed=day)}" for name in ("critical", "high", "medium", "low")
        ]
        yield (
            f"a kiosk deployed on {day}",
            ("id due", kiosk("lib@1.2.0", deployed=str(day)), reports),
            want,
        )


@goal
@batched
def merged_flaw_in_tooling_gets_one_consistent_finding(rng: SeededRandom, p: Params) -> Cases:
    reports = [REPORTS[0] | {"tags": ["build-time"]}, *REPORTS[1:]]
    band = flaw_band(p)
    lower = (
        {"critical": "high", "medium": "low", "low": "low"}[band]
        if p.tooling == "one_lower"
        else band
    )
    tool = [] if p.tooling == "ignored" else [f"{flaw_id(p)} {lower} {due(p, lower)}"]
    yield "in the tooling", ("id severity due", kiosk(tooling=("lib@1.2.0",)), reports), tool
    yield (
        "in the gallery",
        ("id severity due", LIB, reports),
        [f"{flaw_id(p)} {band} {due(p, band)}"],
    )


@goal
@batched
def waivers_and_upgrades_see_the_whole_flaw(rng: SeededRandom, p: Params) -> Cases:
    reports = [advisory("A"), advisory("B", fixed="1.6.0", aliases=["A"], modified="2025-03-01")]
    releases = offered("1.5.0", "1.6.0", "1.8.0")
    fix = "1.8.0" if p.upgrade == "newest_in_major" else "1.6.0"
    yield "ranges that differ", ("id upgrade", LIB, reports, releases), [f"A {fix}"]
    want = [f"A {fix}"] if p.waivers == "until_modified" else []
    yield "a waiver of one advisory", ("id upgrade", LIB, reports, releases, [waiver("A")]), want


@guard
@batched
def simple_findings_are_unchanged(rng: SeededRandom, p: Params) -> Cases:
    case = (
        "id package version severity upgrade",
        LIB,
        [advisory("A"), advisory("B", "zip")],
        offered("1.5.0"),
    )
    yield "one direct dependency", case, ["A lib 1.2.0 high 1.5.0"]
