from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

REFUSED = Raised("ChartError")
PALETTE = ["#101010", "#202020", "#303030"]


batched = Batch("probes/editor.js:play", extra_keys=True)


def v1(*lines: str) -> dict[str, object]:
    return {"name": "Old", "lines": lines}


def v2(width: int, signs: str, *colours: int) -> dict[str, object]:
    cells = [list(cell) for cell in zip(signs, colours, strict=True)]
    return {"version": 2, "title": "T", "colours": PALETTE, "width": width, "cells": cells}


def v3(*stitches: str) -> dict[str, object]:
    rows = [[[stitch, n % 3] for n, stitch in enumerate(stitches)]]
    return {"version": 3, "title": "T", "palette": PALETTE, "meta": {"size": "M"}, "rows": rows}


@goal
@batched
def plain_old_charts_open_edit_and_export(rng: SeededRandom, p: Params) -> Cases:
    line = rng.token(5, "kpo.")
    want: dict[str, object] = {
        "version": 3,
        "title": "Old",
        "palette": ["#ffffff"],
        "drawn": [line],
    }
    yield "version 1", v1(line), want
    file = v2(2, "kkp.", 0, 0, 2, 1)
    yield "painting", (file | {"version": "2"}, "paint"), {"drawn": ["ok", "o.", "ok"]}
    yield "a round trip", (file, "export"), {"v2": file, "meta": {}, "readOnly": False}
    yield "a strange character", v1("kzk"), REFUSED
    yield "half a row", v2(2, "kkk", 0, 0, 0), REFUSED


@goal
@batched
def even_rows_of_version_1_are_read_as_stored(rng: SeededRandom, p: Params) -> Cases:
    odd = rng.token(4, "kpo")
    even = {"as_drawn": "kkpo", "reversed": "opkk", "wrong_side": "okpp"}[p.even_rows]
    yield "four rows", v1(odd, "kkpo", odd, "kkpo"), {"drawn": [odd, even, odd, even]}


def padded(p: Params, row: str) -> str:
    """With three more cells."""
    return {"pad_right": "{}...", "pad_left": "...{}", "centre": ".{}.."}[p.short_rows].format(row)


@goal
@batched
def short_rows_are_filled_on_the_right_side(rng: SeededRandom, p: Params) -> Cases:
    row = rng.token(2, "kp")
    yield "a short first row", v1(row, "ooooo"), {"drawn": [padded(p, row), "ooooo"]}


@goal
@batched
def short_even_rows_are_turned_before_filling(rng: SeededRandom, p: Params) -> Cases:
    row = {"as_drawn": "ko", "reversed": "ok", "wrong_side": "op"}[p.even_rows]
    yield "a short second row", v1("ppppp", "ko"), {"drawn": ["ppppp", padded(p, row)]}


@goal
@batched
def deleted_colours_are_replaced(rng: SeededRandom, p: Params) -> Cases:
    lost = {"first": [0, 0], "last": [2, 2], "wrap": [0, 1]}[p.lost_colour]
    file = v2(2, "kkkk", 1, 2, 3, 3 * rng.randint(1, 5) + 1)
    yield "indexes past the palette", file, {"colours": [1, 2, *lost]}


@goal
@batched
def add_on_fields_are_treated_as_promised(rng: SeededRandom, p: Params) -> Cases:
    fields = {"x-gauge": rng.randint(16, 32), "printer": {"dpi": 300}}
    meta = {"drop": {}, "keep": fields, "prefixed": {"gauge": fields["x-gauge"]}}[p.extras]
    yield "version 1", v1("k") | fields, {"meta": meta}
    yield "version 2", v2(1, "k", 0) | fields, {"meta": meta}


@goal
@batched
def later_versions_are_treated_as_promised(rng: SeededRandom, p: Params) -> Cases:
    yield "version 2", v2(1, "k", 0), {"readOnly": False}
    for extra in ({"minReader": 3}, {"minReader": 4}, {}):
        opens = p.newer == "read_only" or (p.newer == "min_reader" and extra == {"minReader": 3})
        want = {"drawn": ["kp"], "readOnly": p.newer == "read_only"} if opens else REFUSED
        yield (
            f"a later file with {extra}",
            v3("knit", "purl") | {"version": rng.randint(4, 12), **extra},
            want,
        )


@goal
@batched
def cables_are_exported_as_promised(rng: SeededRandom, p: Params) -> Cases:
    yield "no cables", (v3("purl", "none"), "export"), {"v2": v2(2, "p.", 0, 1)}
    want = {"v2": v2(3, "pkk" if p.cables == "knit" else "pkp", 0, 1, 2), "drawn": ["pxx"]}
    file = v3("purl", "cable-front", "cable-back")
    yield "cables", (file, "export"), REFUSED if p.cables == "refuse" else want


@guard
@batched
def version_3_is_unchanged(rng: SeededRandom, p: Params) -> Cases:
    file = v3("knit", "cable-back", "yarn-over")
    yield "a round trip", file, file
    yield "an unknown stitch", v3("bobble"), REFUSED
