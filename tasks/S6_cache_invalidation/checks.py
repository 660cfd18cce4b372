from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

CHAIN = {"a": (1000, "m"), "m": (1000, "z"), "z": (1000, ""), "x": (1000, "")}


batched = Batch("probes/season.py:play", extra_keys=True)


def sees(
    script: str, seen: str, pages: object = CHAIN, capacity: int = 50
) -> tuple[str, object, object]:
    """In a script a letter is a `get`, and `next k ...` spoils the next load of k."""
    return script, ("cache", pages, script, capacity), {"seen": seen}


@goal
@batched
def edits_reach_every_page_built_on_them(rng: SeededRandom, p: Params) -> Cases:
    yield sees("m, a, x, drop z, a, x, drop a, a, m", "m1 a1 x1 a2 x1 a3 m2")
    yield sees("a, a, drop z, a", "a1 a1 a2", capacity=1)
    yield sees("next z bug, a, x, drop z, x", "KeyError x1 x1")
    edits = [("a", {"status": "closed"}), ("b", {"zone": "west"}), (rng.token(), {}), ("c", None)]
    yield "the front page", ("site", edits), {"open": [[1, 1], [0, 2], [0, 3], [0, 2]]}


@goal
@batched
def built_pages_expire_at_the_right_time(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(100, 200)
    pages = {"a": (n + 20, "z"), "z": (n, "")}
    ends = {"own": n + 70, "shortest": n, "from_oldest": n + 20}[p.lifetime]
    yield sees(f"z, at 50, a, at {ends - 1}, a, at {ends}, a", "z1 a1 a1 a2", pages)
    yield sees("a, at 50, drop z, a, at 149, a", "a1 a2 a2", pages)


@goal
@batched
def missing_pages_are_cached_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    seen = {"kept": "None None None", "never": "None z2 z2", "brief": "None None z2"}[p.missing]
    yield sees(f"next z none, z, at {p.brief_seconds - 1}, z, at {p.brief_seconds}, z", seen)
    yield sees("next z none, a, drop z, a", "a1 a2")


@goal
@batched
def outages_are_bridged_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    end, old = 1000 + p.grace_seconds, "SourceDown" if p.outage == "raise" else "z1"
    yield sees(f"z, at {end - 1}, next z down, z, at {end}, next z down, z", f"z1 {old} SourceDown")
    yield sees("z, at 1000, next z bug, z, z", "z1 KeyError z3")
    yield sees("m, drop z, next m bug, m", "m1 KeyError")
    yield sees(
        "z, drop z, next z down, z, z",
        "z1 z1 z3" if p.outage == "also_invalidated" else "z1 SourceDown z3",
    )


@goal
@batched
def edit_during_a_load_is_handled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    for key, edited in ("zz", "az"):
        numbers = {"unstored": "122", "reload": "222", "brief": "112"}[p.race]
        script = f"next {key} {edited}, {key}, at {p.brief_seconds - 1}, {key}"
        script += f", at {p.brief_seconds}, {key}"
        yield sees(script, " ".join(key + n for n in numbers))
    yield sees("next a x, a, at 900, a", "a1 a1")


@goal
@batched
def full_cache_evicts_the_right_entry(rng: SeededRandom, p: Params) -> Cases:
    pages = {"a": (900, ""), "b": (800, ""), "c": (rng.randint(100, 700), ""), "d": (900, "")}
    victim = {"least_used": "b", "oldest": "a", "soonest": "c"}[p.eviction]
    for key in "abc":
        yield sees(f"a, b, c, a, d, {key}", f"a1 b1 c1 a1 d1 {key}{1 + (key == victim)}", pages, 3)


@goal
@batched
def cdn_is_told_the_right_keys(rng: SeededRandom, p: Params) -> Cases:
    purges = {"alphabetical": ["amqz"], "inputs_first": ["qzma"], "outermost": ["aq"]}[p.purge]
    yield "a chain and an uncached key", ("cache", CHAIN, "a, x, drop z q"), {"purges": purges}


@goal
@batched
def saves_invalidate_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    for changes, purged in [
        ({}, p.edits == "every_save"),
        ({"checked_by": "n", "checked_at": 5}, p.edits != "substance"),
        ({"depth_cm": rng.randint(1, 99)}, True),
    ]:
        yield f"saving {changes}", ("site", [("a", changes)]), {"purge_count": int(purged)}
    yield "a closure", ("site", [("c", {"status": "closed"})]), {"open": [[2, 0]], "purge_count": 1}


@goal
@batched
def moved_run_purges_both_zones(rng: SeededRandom, p: Params) -> Cases:
    below = ["run:a", "zone:west", "zone:east"]
    keys = {
        "alphabetical": sorted([*below, "resort"]),
        "inputs_first": [*below, "resort"],
        "outermost": ["resort"],
    }[p.purge]
    edits = [("a", {"zone": "west"}), ("b", {}), ("b", {"checked_at": 9})]
    yield "a move", ("site", edits[:1]), {"purges": [keys]}
    yield (
        "a move and two checks",
        ("site", edits),
        {"purge_count": {"changed": 2, "every_save": 3, "substance": 1}[p.edits]},
    )


@goal
@batched
def pages_built_in_an_outage_do_not_outlive_it(rng: SeededRandom, p: Params) -> Cases:
    bridged = "z1 SourceDown m2" if p.outage == "raise" else "z1 m1 m2"
    yield sees("z, at 1000, next z down, m, m", bridged)
    bridged = "z1 m1 m2" if p.outage == "also_invalidated" else "z1 SourceDown m2"
    yield sees("z, drop z, next z down, m, m", bridged)
    pages = {"m": (200, "z"), "z": (100, "")}
    seen = {"own": "m1 m1", "shortest": "m2 m2", "from_oldest": "m1 m2"}[p.lifetime]
    yield sees(
        "next z down, z, z, at 60, m, at 150, m, at 200, m", f"SourceDown z2 m1 {seen}", pages
    )
    yield sees("next z down, m, m, drop z, m", "SourceDown m2 m3")


@guard
@batched
def fresh_entries_are_still_served(rng: SeededRandom, p: Params) -> Cases:
    yield sees("z, at 999, z, at 1000, z, drop z, z", "z1 z1 z2 z3")
