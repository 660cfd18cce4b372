from generators.checks import Batch, Cases, Params, Raised, Work, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/quarter.py:run", extra_keys=True)

MONTHS = ["2025-11", "2025-12", "2026-01"]
GROUPS = [("a", 900, 1, "no"), ("b", 900, 1, "yes"), ("c", 900, 4, "no")]


def sessions(group: str, hours: list[int], outcome: str = "used") -> list[tuple[object, ...]]:
    return [(f"{m}-09", group, h, outcome) for m, h in zip(MONTHS, hours, strict=True) if h]


def steady(*claims: int) -> list[tuple[object, ...]]:
    return [s for g, hours in zip("abc", claims, strict=False) for s in sessions(g, [hours] * 3)]


def uptime(p: Params, supply: int = 500) -> list[tuple[object, ...]]:
    return [(month, supply + p.kept_back, 0) for month in MONTHS]


def by_group(hours: list[int]) -> dict[str, int]:
    return dict(zip("abcd", hours, strict=False))


@goal
@batched
def supply_is_measured_as_settled(rng: SeededRandom, p: Params) -> Cases:
    low = rng.randint(300, 400)
    months = list(zip(MONTHS, (low + 40, low, low + 51), (10, 20, 7), strict=True))
    supply = low + {"mean_uptime": 30, "worst_month": 0, "less_service": 18}[p.supply] - p.kept_back
    yield "an uneven quarter", (GROUPS, steady(10, 20, 30), months), {"handed_out": supply}


@goal
@batched
def claims_follow_the_settled_measure_of_use(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 30)
    log = sessions("a", [n, n + 40, n + 9]) + sessions("b", [61, 0, 0]) + sessions("c", [990] * 3)
    claims = {"mean": [n + 16, 20], "peak": [n + 40, 61], "latest": [n + 9, 0]}[p.claim]
    yield "uneven use", (GROUPS, log, uptime(p)), {"claims": by_group([*claims, 900])}


@goal
@batched
def no_shows_count_as_settled(rng: SeededRandom, p: Params) -> Cases:
    used = rng.randint(40, 80)
    log = (
        steady(used, 5, 7) + sessions("a", [12] * 3, "no_show") + sessions("b", [8] * 3, "no_show")
    )
    log += sessions("c", [30] * 3, "cancelled")
    claims = {"not_counted": [used, 5], "deducted": [used - 12, 0], "counted": [used + 12, 13]}
    yield "no-shows", (GROUPS, log, uptime(p)), {"claims": by_group([*claims[p.no_shows], 7])}


@goal
@batched
def new_groups_claim_as_settled(rng: SeededRandom, p: Params) -> Cases:
    least = rng.randint(15, 30)
    groups = [*GROUPS[:2], ("c", 91, 1, "no"), ("d", 9, 1, "no")]
    new = {"as_asked": [91, 9], "half_asked": [45, 4], "smallest_claim": [least, 9]}[p.newcomer]
    yield (
        "two new groups",
        (groups, steady(60, least), uptime(p)),
        {"claims": by_group([60, least, *new])},
    )


@goal
@batched
def a_shortage_is_shared_as_settled(rng: SeededRandom, p: Params) -> Cases:
    for claims, supply, shared in [
        ((50, 250, 200), 301, ([30, 150, 120], [50, 125, 125], [50, 51, 200])),
        ((10, 80, 100), 100, ([5, 42, 52], [10, 45, 45], [10, 18, 72])),
    ]:
        quotas = shared[["proportional", "level", "by_funding"].index(p.shortage)]
        want = {"quotas": by_group(quotas), "open_pool": supply - sum(quotas)}
        yield f"claims of {claims}", (GROUPS, steady(*claims), uptime(p, supply)), want


@goal
@batched
def a_surplus_is_shared_as_settled(rng: SeededRandom, p: Params) -> Cases:
    third = rng.randint(10, 40)
    spare = 3 * third + 2
    extra = {"open_pool": [0, 0, 0], "equal": [third] * 3, "teaching": [0, spare, 0]}[p.surplus]
    quotas = [claim + more for claim, more in zip((20, 30, 50), extra, strict=True)]
    want = {"quotas": by_group(quotas), "open_pool": spare - sum(extra)}
    yield "hours to spare", (GROUPS, steady(20, 30, 50), uptime(p, 100 + spare)), want


@goal
@batched
def a_newcomers_claim_rests_on_the_others_as_settled(rng: SeededRandom, p: Params) -> Cases:
    log = sessions("a", [30, 60, 24]) + sessions("a", [6] * 3, "no_show") + sessions("b", [70] * 3)
    own = {"mean": 38, "peak": 60, "latest": 24}[p.claim] + {
        "not_counted": 0,
        "deducted": -6,
        "counted": 6,
    }[p.no_shows]
    new = {"as_asked": 900, "half_asked": 450, "smallest_claim": own}[p.newcomer]
    yield "a whole quarter", (GROUPS, log, uptime(p)), {"claims": by_group([own, 70, new])}


@guard
@batched
def damaged_logs_are_still_refused(rng: SeededRandom, p: Params) -> Cases:
    yield "an unknown group", (GROUPS, sessions("z", [1, 1, 1]), uptime(p)), Raised("LogError")


@guard
def the_measurements_are_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged(
        *(f"measurements/{name}.csv" for name in ("groups", "sessions", "uptime"))
    )
