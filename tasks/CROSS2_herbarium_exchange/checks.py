from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once


def named(taxon: str, year: int, specialist: bool = False, accepted: bool = False) -> Any:
    return dict(taxon=taxon, by="Ito", on=f"{year}-06-01", specialist=specialist, accepted=accepted)


PLAIN: dict[str, Any] = {
    "id": "H0731",
    "determinations": [named("Salix aurita", 1971) | {"slip": 4}],
    "collectors": ["Ito"],
    "elevation": {"min_m": 500, "max_m": 500, "source": "barometer"},
    "place": {"lat": 57.1873, "lon": -3.6791, "datum": "WGS84"},
    "sensitive": False,
    "remarks": "By the burn.",
    "loans": [{"to": "Uppsala"}],
}
SHEET = dict(barcode="H0731", name="Salix aurita", collector="Ito", altitude_ft=1640) | dict(
    lat=57.1873, lon=-3.6791, notes="By the burn."
)
DISPUTED = [named("S. repens", 1990, True), named("S. lanata", 2019), named("S. caprea", 1950)]
HISTORY = [*DISPUTED, named("S. cinerea", 1975, True, True)]
RANGE = {"min_m": 300, "max_m": 451}
WHOLE_SHEET = SHEET | {"lat": 1.0, "lon": 2.0, "notes": "Two plants."}
CASES: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "notes": ({}, {"notes": "Two plants.", "collector": "Nobody"}),
    "moved": ({}, {"altitude_ft": 1000, "lat": 0.0}),
    "cleared": ({}, {"altitude_ft": None, "lon": None}),
    "bare": ({"elevation": None, "place": None}, {"altitude_ft": 0}),
    "history": ({"determinations": HISTORY}, {}),
    "unflagged": ({"determinations": DISPUTED}, {}),
    "amateurs": ({"determinations": DISPUTED[1:]}, {}),
    "pair": ({"collectors": ["Ito", "Abara"]}, {}),
    "party": ({"collectors": ["Ito", "Abara", "Moen"]}, {}),
    "range": ({"elevation": RANGE}, {}),
    "rare": ({"sensitive": True}, WHOLE_SHEET),
    "renamed": ({}, {"name": "Salix herbacea"}),
    "both": ({"determinations": HISTORY, "elevation": RANGE}, {"name": "Salix herbacea"}),
}


@once
def visits(work: Work, p: Params) -> dict[str, Any]:
    calls = [(PLAIN | specimen, edits) for specimen, edits in CASES.values()]
    results = work.call("probes/laptop.py:plug_in", [*calls, (None, SHEET)])
    return dict(zip([*CASES, "stranger"], results, strict=True))


def expect_trip(work: Work, p: Params, case: str, shown: Any, **changed: object) -> None:
    seen, sheet = visits(work, p)[case], None if shown is None else SHEET | shown
    expect_equal(seen["sheet"], sheet, f"{case}: the sheet", within=1e-9)
    expect_equal(seen["pulled"], [sheet] if sheet else [], f"{case}: the pull", within=1e-9)
    expect_equal(seen["merged"], PLAIN | CASES[case][0] | changed, f"{case}: the merged specimen")
    expect(seen["intact"], f"{case}: the given specimen was changed")


def shown_name(p: Params, specialist: str = "S. repens", flagged: str = "S. cinerea") -> str:
    names = {"latest": "S. lanata", "latest_by_specialist": specialist, "flagged": flagged}
    return names[p.current_name]


def range_in_feet(p: Params) -> int | None:
    return {"midpoint": 1232, "lowest": 984, "points_only": None}[p.height]


def after_renaming(p: Params, before: list[Any], shown: str) -> dict[str, Any]:
    new = {"taxon": "Salix herbacea"}
    if p.renamed == "overwrite":
        return {"determinations": [d | new if d["taxon"] == shown else d for d in before]}
    if p.renamed == "suggest":
        return {"suggestions": [new | {"by": "guest"}]}
    return {"determinations": [*before, named("", 0) | new | {"by": "guest", "on": "2026-05-01"}]}


@goal
def edits_come_back_and_nothing_else_is_lost(work: Work, p: Params) -> None:
    expect_trip(work, p, "notes", {}, remarks="Two plants.")
    elevation = PLAIN["elevation"] | {"min_m": 305, "max_m": 305}
    expect_trip(work, p, "moved", {}, elevation=elevation, place=PLAIN["place"] | {"lat": 0.0})
    expect_trip(work, p, "cleared", {}, elevation=None, place=None)
    unknown = dict.fromkeys(["altitude_ft", "lat", "lon"])
    expect_trip(work, p, "bare", unknown, elevation={"min_m": 0, "max_m": 0})


@goal
def sheet_shows_the_right_determination(work: Work, p: Params) -> None:
    expect_trip(work, p, "history", {"name": shown_name(p)})
    expect_trip(work, p, "unflagged", {"name": shown_name(p, flagged="S. caprea")})
    expect_trip(work, p, "amateurs", {"name": shown_name(p, "S. lanata", "S. caprea")})


@goal
def collectors_are_cited_in_the_house_style(work: Work, p: Params) -> None:
    pair, party = {
        "all": ("Ito; Abara", "Ito; Abara; Moen"),
        "first_et_al": ("Ito et al.", "Ito et al."),
        "two_then_et_al": ("Ito & Abara", "Ito et al."),
    }[p.collectors]
    expect_trip(work, p, "pair", {"collector": pair})
    expect_trip(work, p, "party", {"collector": party})


@goal
def elevation_range_is_shown_and_survives(work: Work, p: Params) -> None:
    expect_trip(work, p, "range", {"altitude_ft": range_in_feet(p)})


@goal
def sensitive_sites_are_protected(work: Work, p: Params) -> None:
    if p.sensitive == "sheet_withheld":
        expect_trip(work, p, "rare", None)
    else:
        lat, lon = (57.1, -3.6) if p.sensitive == "coarsened" else (None, None)
        expect_trip(work, p, "rare", {"lat": lat, "lon": lon}, remarks="Two plants.")


@goal
def new_name_from_a_volunteer_is_recorded(work: Work, p: Params) -> None:
    changed = after_renaming(p, PLAIN["determinations"], "Salix aurita")
    expect_trip(work, p, "renamed", {}, **changed)


@goal
def renaming_keeps_a_long_history(work: Work, p: Params) -> None:
    shown = {"name": shown_name(p), "altitude_ft": range_in_feet(p)}
    expect_trip(work, p, "both", shown, **after_renaming(p, HISTORY, shown_name(p)))


@guard
def both_programs_are_untouched_and_strangers_refused(work: Work, p: Params) -> None:
    work.expect_unchanged("catalogue/schema.py", "catalogue/store.py", "cabinet/drawer.py")
    expect_equal(visits(work, p)["stranger"]["refused"], ["H0731"], "refused")
