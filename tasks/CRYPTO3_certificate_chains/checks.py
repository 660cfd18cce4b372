from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/mint.py:judge")


Fields = dict[str, Any]
WEIGHED, TODAY = 0, 30
FAILED: list[Any] = [False, [], []]


def cert(serial: int, key: str, by: str, **changes: object) -> Fields:
    """A key's name is its subject's, with a digit after it for each new key."""
    names = {"subject": key.rstrip("2"), "issuer": by.rstrip("2"), "key": key, "by": by}
    usual = {"first_day": -400, "last_day": 400, "regions": ["*"], "authority": key != "bridge"}
    return {"serial": serial} | names | usual | changes


ROOT, LAB, LEAF = cert(1, "root", "root"), cert(10, "lab", "root"), cert(100, "bridge", "lab")


def case(
    leaf: Fields = LEAF,
    pool: list[Fields] | None = None,
    anchors: list[Fields] | None = None,
    lists: list[Any] | None = None,
) -> tuple[Any, ...]:
    """Every key has published an empty list number 5, unless `lists` has one from it."""
    pool, anchors, lists = [LAB] if pool is None else pool, anchors or [ROOT], lists or []
    keys = {c["key"]: c["subject"] for c in [*pool, *anchors]}
    given = [entry[1] for entry in lists]
    empty: list[Any] = [(name, key, 5, 400, []) for key, name in keys.items() if key not in given]
    return leaf, pool, anchors, lists + empty, WEIGHED, TODAY


def verdict(ok: bool, path: tuple[int, ...] = (100, 10, 1), *warnings: str) -> object:
    return [True, path, warnings] if ok else FAILED


@goal
@batched
def every_link_is_verified_and_every_path_is_tried(rng: SeededRandom, p: Params) -> Cases:
    forged = cert(rng.randint(11, 50), "lab", "root2")
    yield (
        "a laboratory that only names the root",
        case(pool=[forged, cert(2, "root2", "root2")]),
        FAILED,
    )
    yield "a signer that is no authority", case(pool=[LAB | {"authority": False}]), FAILED
    yield "an authority as the leaf", case(LEAF | {"authority": True}), FAILED
    loop = [cert(60, "lab", "peer"), cert(61, "peer", "lab")]
    yield "a loop alone", case(pool=loop), FAILED
    yield (
        "a good path among others",
        case(pool=[*loop, LAB, forged, cert(70, "lab2", "root")]),
        verdict(True),
    )


@goal
@batched
def validity_is_judged_on_the_right_day(rng: SeededRandom, p: Params) -> Cases:
    for what, leaf, lab, passes in [
        (
            "a leaf that ended on the day of weighing",
            {"last_day": WEIGHED},
            {},
            "all_at_weighing at_issue",
        ),
        ("a leaf that starts today", {"first_day": TODAY}, {}, "all_now"),
        ("a laboratory that ended before the weighing", {}, {"last_day": -1}, "at_issue"),
        ("a laboratory younger than the leaf", {}, {"first_day": -399}, "all_now all_at_weighing"),
        ("a leaf that ended long ago", {"last_day": -rng.randint(1, 99)}, {}, ""),
    ]:
        yield what, case(LEAF | leaf, [LAB | lab]), verdict(p.validity in passes)


@goal
@batched
def depth_is_counted_by_the_profile(rng: SeededRandom, p: Params) -> Cases:
    rollover = [LAB, cert(11, "lab2", "lab")]
    for depth in (0, 1, 2, 3):
        anchors = [ROOT | {"depth": depth}]
        yield (
            f"one laboratory under depth {depth}",
            case(anchors=anchors),
            verdict(depth >= 1 + (p.depth == "all_below")),
        )
        needed = {"authorities_below": 2, "rollover_free": 1, "all_below": 3}[p.depth]
        yield (
            f"a key change under depth {depth}",
            case(cert(100, "bridge", "lab2"), rollover, anchors),
            verdict(depth >= needed, (100, 11, 10, 1)),
        )


@goal
@batched
def revocation_reaches_back_as_far_as_the_profile_says(rng: SeededRandom, p: Params) -> Cases:
    for issuer, serial in (("lab", 100), ("root", 10)):
        for day, reason, passes in [
            (WEIGHED, "scrapped", ""),
            (1, "scrapped", "from_date by_reason"),
            (1, "tampered", "from_date"),
        ]:
            lists = [
                (issuer, issuer, number, 400, [(serial, day, reason)] if number == 7 else [])
                for number in (6, 7, 4)
            ]
            lists.append((issuer, "stranger", 9, 400, []))
            yield (
                f"{serial} {reason} on day {day}",
                case(lists=lists),
                verdict(p.revocation in passes),
            )
    lifted = [("lab", "lab", 3, 400, [(100, -9, "replaced")]), ("lab", "lab", 4, 400, [])]
    yield "an entry on an older list only", case(lists=lifted), verdict(True)


@goal
@batched
def stale_lists_are_treated_by_the_profile(rng: SeededRandom, p: Params) -> Cases:
    yield "a list due today", case(lists=[("lab", "lab", 5, TODAY, [])]), verdict(True)
    yield "no list from the laboratory", case(lists=[("other", "lab", 5, 400, [])]), FAILED
    for late in (1, p.grace_days, p.grace_days + 1):
        lists: list[Any] = [(name, name, 5, TODAY - late, []) for name in ("root", "lab")]
        ok = p.stale_list == "warn" or (p.stale_list == "grace" and late <= p.grace_days)
        yield (
            f"lists {late} days late",
            case(lists=lists),
            verdict(ok, (100, 10, 1), "stale:lab", "stale:root"),
        )


@goal
@batched
def regions_are_enforced_by_the_profile(rng: SeededRandom, p: Params) -> Cases:
    name = rng.words(1)[0]
    for root, lab, leaf, passes in [
        (["*"], [name], [f"{name}/fells", name], p.regions),
        (["*"], [name], [f"{name}gate"], ""),
        (["*"], [name], [name, "south"], ""),
        ([name], ["*"], [name], "every_issuer direct_issuer"),
        (["south"], [name], [name], "direct_issuer"),
    ]:
        chain = case(LEAF | {"regions": leaf}, [LAB | {"regions": lab}], [ROOT | {"regions": root}])
        yield f"{root} over {lab} over {leaf}", chain, verdict(p.regions in passes)


def extended(fields: Fields, name: str, critical: bool) -> Fields:
    return fields | {"extensions": [{"name": name, "value": 1, "critical": critical}]}


@goal
@batched
def unknown_extensions_are_treated_by_the_profile(rng: SeededRandom, p: Params) -> Cases:
    name = rng.words(1)[0]
    yield "a known one", case(extended(LEAF, "max-kg", True)), verdict(True)
    yield "a critical one", case(extended(LEAF, name, True)), FAILED
    yield "a plain one on the leaf", case(extended(LEAF, name, False)), verdict(True)
    yield (
        "a plain one on the anchor",
        case(anchors=[extended(ROOT, name, False)]),
        verdict(p.extensions != "any_on_authority"),
    )
    yield (
        "a maker's critical one",
        case(pool=[extended(LAB, f"x-{name}", True)]),
        verdict(p.extensions == "prefix"),
    )


ANCHORS = [cert(3, "union", "union"), cert(2, "new", "new"), ROOT]
ROUTES = {
    "shortest": (100, 10, 1),
    "anchor_order": (100, 11, 21, 3),
    "lasts_longest": (100, 12, 22, 2),
}


def cross_certified(rng: SeededRandom) -> list[Fields]:
    pool = [
        LAB | {"last_day": 200},
        cert(11, "lab", "east"),
        cert(21, "east", "union", last_day=300),
    ]
    pool += [cert(12, "lab", "west"), cert(22, "west", "new"), cert(23, "west", "new")]
    return rng.sample(pool, len(pool))


@goal
@batched
def preferred_path_is_reported(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "three roots",
        case(pool=cross_certified(rng), anchors=ANCHORS),
        verdict(True, ROUTES[p.preference]),
    )
    yield "a tie", case(pool=[LAB, cert(15, "lab", "root")]), verdict(True)


@goal
@batched
def revoked_route_gives_way_to_the_next(rng: SeededRandom, p: Params) -> Cases:
    signer, serial, fallback = {
        "shortest": ("root", 10, ROUTES["anchor_order"]),
        "anchor_order": ("union", 21, ROUTES["lasts_longest"]),
        "lasts_longest": ("new", 22, (100, 12, 23, 2)),
    }[p.preference]
    for reason, spared in (("tampered", "from_date"), ("replaced", "from_date by_reason")):
        chain = case(
            pool=cross_certified(rng),
            anchors=ANCHORS,
            lists=[(signer, signer, 5, 400, [(serial, 9, reason)])],
        )
        yield (
            f"{serial} later {reason}",
            chain,
            verdict(True, ROUTES[p.preference] if p.revocation in spared else fallback),
        )
    yield "no route left", case(lists=[("root", "root", 5, 400, [(10, -1, "scrapped")])]), FAILED


@goal
@batched
def key_change_is_judged_by_all_sections_together(rng: SeededRandom, p: Params) -> Cases:
    leaf, pool = cert(100, "bridge", "lab2"), [cert(11, "lab2", "lab"), LAB]
    fresh = verdict(True, (100, 11, 10, 1))
    ended = case(leaf, [pool[0], LAB | {"last_day": 5}])
    yield "the old key has run out", ended, FAILED if p.validity == "all_now" else fresh
    for late, passes in ((2, "warn grace"), (60, "warn")):
        stale = case(leaf, pool, lists=[("lab", "lab", 9, TODAY - late, [])])
        yield (
            f"the old key's list is {late} days late",
            stale,
            verdict(p.stale_list in passes, (100, 11, 10, 1), "stale:lab"),
        )
    yield (
        "the old key's list names the leaf",
        case(leaf, pool, lists=[("lab", "lab", 9, 400, [(100, -5, "scrapped")])]),
        fresh,
    )


@guard
@batched
def plain_chains_are_judged_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield "an honest chain", case(), verdict(True)
    yield "no laboratory", case(pool=[]), FAILED
    yield "a leaf signed by another key", case(cert(100, "bridge", "lab2")), FAILED
