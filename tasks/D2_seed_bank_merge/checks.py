from typing import Any

from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/curator.py:merged")


def duplicates(rng: SeededRandom, p: Params, *changes: dict[str, Any]) -> list[dict[str, Any]]:
    """Ids a, b, c… in reverse. Unless the changes say otherwise, `a` survives under every rule."""
    blank = dict.fromkeys(["collector_no", "locality", "lat", "lon", "accuracy_m", "test"])
    plain = blank | {"bank": p.banks[0], "taxon": "Beta vulgaris", "doi": f"10.5555/{rng.token()}"}
    plain |= {"received": "2010-05-05", "edited": "2020-01-01"}
    rest = {"seeds": 0, "terms": "open", "aliases": []}
    return [{**plain, **rest, "id": chr(97 + n), **c} for n, c in enumerate(changes)][::-1]


@goal
@batched
def matches_carry_through_a_bridging_record(rng: SeededRandom, p: Params) -> Cases:
    x, y = {"doi": None, "collector_no": "Ek 12"}, {"doi": "10.5555/y"}
    c, b, a = duplicates(rng, p, x | {"aliases": ["z9"]}, y | {"aliases": ["k", "z9"]}, {**x, **y})
    for order in ([a, b, c], [b, a, c], [c, b, a]):
        yield "a chain of three", (order, ["id", "aliases"]), [["a", ["b", "c", "k", "z9"]]]


@goal
@batched
def the_agreed_record_survives(rng: SeededRandom, p: Params) -> Cases:
    away, many = {"bank": p.banks[1]}, rng.randint(500, 900)
    group = duplicates(
        rng,
        p,
        {"received": "2009-01-01"},
        away | {"received": "2001-01-01"},
        away | {"seeds": many, "received": "2019-01-01"},
        {"received": "2012-01-01"},
        away | {"seeds": many, "received": "2001-01-01"},
    )
    name = {"oldest": "b", "most_seeds": "c", "home_bank": "d"}[p.survivor]
    bank = p.banks[0 if name == "d" else 1]
    yield "five duplicates", (group, ["id", "bank"]), [[name, bank]]


@goal
@batched
def locality_comes_from_the_agreed_record(rng: SeededRandom, p: Params) -> Cases:
    texts = {
        "survivor_first": "Dunes",
        "longest": f"Dunes by {rng.token()} farm",
        "last_edited": "Links",
    }
    for own in (texts["survivor_first"], ""):
        group = duplicates(
            rng,
            p,
            {"locality": own},
            {"locality": "Cliff"},
            {"locality": texts["longest"]},
            {"locality": "Links", "edited": "2023-01-01"},
            {"locality": "", "edited": "2024-01-01"},
        )
        yield (
            "locality",
            (group, ["locality"]),
            [[(texts | {"survivor_first": own or "Cliff"})[p.locality]]],
        )


@goal
@batched
def position_comes_whole_from_the_agreed_record(rng: SeededRandom, p: Params) -> Cases:
    fields, lat = ["lat", "lon", "accuracy_m"], rng.randint(10, 60) + 0.5
    spots: dict[str, list[float | None]] = {
        "half": [lat, None, 1],
        "survivor_first": [lat + 1, 0, None],
        "most_precise": [0, 32.5, 15],
        "last_edited": [lat + 2, 3.25, 400],
    }
    changes: list[dict[str, Any]] = [dict(zip(fields, s, strict=True)) for s in spots.values()]
    changes[0]["edited"], changes[3]["edited"] = "2025-01-01", "2022-01-01"
    yield "position", (duplicates(rng, p, *changes, {}), fields), [spots[p.position]]


@goal
@batched
def the_agreed_germination_test_is_kept(rng: SeededRandom, p: Params) -> Cases:
    tests = {
        "latest": {"day": str(rng.day()), "sown": 10, "germinated": 9},
        "lowest": {"day": "2015-02-02", "sown": 50, "germinated": rng.randint(12, 20)},
        "largest_sample": {"day": "2017-02-02", "sown": 200, "germinated": 150},
    }
    group = duplicates(rng, p, {}, *({"test": test} for test in tests.values()), {})
    yield "three tests", (group, ["test"]), [[tests[p.germination]]]


@goal
@batched
def seeds_are_counted_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    big, middle, small = sorted(rng.sample(range(50, 4000), 3), reverse=True)
    group = duplicates(
        rng, p, {"seeds": big}, {"seeds": middle, "bank": p.banks[2]}, {"seeds": small}
    )
    total = {"sum": big + middle + small, "largest": big, "sum_of_banks": big + middle}
    yield "three packets in two banks", (group, ["seeds"]), [[total[p.stock]]]


@goal
@batched
def differing_terms_are_settled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    group = duplicates(rng, p, *({"terms": t} for t in ("research", "embargoed", "open", "open")))
    want = {
        "strictest": [["a", "embargoed"]],
        "survivors": [["a", "research"]],
        "not_merged": [["a", "research"], ["b", "embargoed"], ["c", "open"]],
    }
    yield "three kinds of terms", (group, ["id", "terms"]), want[p.terms]


@goal
@batched
def fields_are_chosen_after_the_survivor(rng: SeededRandom, p: Params) -> Cases:
    group = duplicates(
        rng,
        p,
        {"seeds": 5, "locality": "Fen"},
        {"received": "1999-01-01", "bank": p.banks[1], "seeds": 40, "locality": "Carr"},
        {"bank": p.banks[1], "seeds": 70, "locality": "Mere edge", "edited": "2021-01-01"},
        {},
    )
    name, own = {
        "oldest": ("b", "Carr"),
        "most_seeds": ("c", "Mere edge"),
        "home_bank": ("a", "Fen"),
    }[p.survivor]
    seeds = {"sum": 115, "largest": 70, "sum_of_banks": 75}[p.stock]
    want = [name, own if p.locality == "survivor_first" else "Mere edge", seeds]
    yield "a whole merge", (group, ["id", "locality", "seeds"]), [want]


@guard
@batched
def lone_and_invalid_records_are_treated_as_before(rng: SeededRandom, p: Params) -> Cases:
    lone = {"doi": None, "collector_no": "Ek s.n.", "locality": "", "aliases": ["z", "m"]}
    b, a = duplicates(rng, p, lone, lone)
    yield "two lone records", ([b, a], list(a)), [list(a.values()), list(b.values())]
    yield "a repeated id", ([a, a], ["id"]), Raised("CatalogueError")
