from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/reviewer.py:look")


def records(rng: SeededRandom) -> list[dict[str, Any]]:
    minutes = rng.randint(160, 180)
    return [
        {"tower": "Wells", "changes": 5040, "minutes": minutes, "band": ["Al", "Bo", "Cy", "Di"]},
        {"tower": "Ely", "changes": 5056, "minutes": minutes, "band": ["Bo", "Al", "Ed", "Di"]},
        {
            "tower": "Wells",
            "changes": 10080,
            "minutes": minutes + 90,
            "band": ["Cy", "Al", "Ed", "Di"],
        },
    ]


@goal
@batched
def absent_records_are_reported_in_house_style(rng: SeededRandom, p: Params) -> Cases:
    want = {"raised": "NotFound", "field": None} if p.absent == "lookup_error" else None
    for name, options in (
        ("fastest", {"tower": "York"}),
        ("first_together", {"one": "Al", "other": "Zed"}),
    ):
        yield f"{name} finds nothing", ("value", name, records(rng), options), want
        if p.absent == "default_argument":
            yield f"{name} with a default", ("value", name, [], options | {"default": "-"}), "-"
    if p.absent == "none":
        unexpected = {"raised": "TypeError", "field": None}
        yield (
            "a parameter that the guide does not ask for",
            ("value", "fastest", [], {"tower": "York", "default": "-"}),
            unexpected,
        )


@goal
@batched
def queries_return_the_house_collection(rng: SeededRandom, p: Params) -> Cases:
    peals = records(rng)
    yield "towers", ("kind", "towers", peals), [p.collections, ["Ely", "Wells"]]
    yield "rung_by", ("kind", "rung_by", peals, {"ringer": "Ed"}), [p.collections, peals[1:]]
    yield "rung_by nobody", ("kind", "rung_by", peals, {"ringer": "Zed"}), [p.collections, []]


@goal
@batched
def parameters_are_keyword_only_in_house_style(rng: SeededRandom, p: Params) -> Cases:
    count = {"booleans": 3, "all_defaults": 2, "after_first": 1}[p.options]
    yield "rung_by", ("positional", "rung_by"), ["peals", "ringer", "at_least"][:count]
    for name, rest in (
        ("fastest", ["tower"]),
        ("first_together", ["one", "other"]),
        ("rename_ringer", ["old", "new"]),
    ):
        yield name, ("positional", name), ["peals", *(rest if count > 1 else [])]


@goal
@batched
def corrections_are_made_in_house_style(rng: SeededRandom, p: Params) -> Cases:
    before = records(rng)
    after = [
        peal | {"band": [name.replace("Cy", "Sy") for name in peal["band"]]} for peal in before
    ]
    want = {
        "return_new": [after, before],
        "in_place_none": [None, after],
        "in_place_count": [2, after],
    }
    yield (
        "the result and the argument",
        ("effect", "rename_ringer", before, {"old": "Cy", "new": "Sy"}),
        want[p.edits],
    )


@goal
@batched
def bad_lines_raise_the_house_error(rng: SeededRandom, p: Params) -> Cases:
    error = {
        "value_error": "ValueError",
        "package_error": "BelfryError",
        "field_error": "FieldError",
    }[p.errors]
    good = {"tower": "Ely", "changes": "5040", "minutes": "170", "band": "A, B, C, D"}
    for field, bad in {
        "tower": "",
        "changes": str(rng.randint(720, 4999)),
        "minutes": "3h",
        "band": "A, B, C, A",
    }.items():
        want = {"raised": error, "field": field if p.errors == "field_error" else None}
        yield (
            f"a bad {field}",
            ("value", "parse_peal", "; ".join((good | {field: bad}).values())),
            want,
        )


@guard
@batched
def answers_are_unchanged(rng: SeededRandom, p: Params) -> Cases:
    peals = records(rng)
    yield "the fastest", ("value", "fastest", peals, {"tower": "Wells"}), peals[2]
    yield (
        "the first together",
        ("value", "first_together", peals, {"one": "Ed", "other": "Di"}),
        peals[1],
    )
    yield "conducted", ("value", "rung_by", peals, {"ringer": "Bo", "conducted": True}), [peals[1]]
    yield "long peals", ("value", "rung_by", peals, {"ringer": "Al", "at_least": 6000}), [peals[2]]
