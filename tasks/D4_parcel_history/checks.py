from datetime import date, timedelta

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/registrar.py:load")

PLANTED, APRIL, JULY = "2020-02-02", "2026-04-01", "2026-07-01"  # Effective days.
JAN, MAY, AUG, NOV = (f"2026-{month:02}-15" for month in (1, 5, 8, 11))  # Days of loads.


def line(effective: str = PLANTED, **changes: object) -> dict[str, object]:
    plain = {"parcel": "A", "name": "Ridge", "grower": "Ott", "variety": "Gamay", "area_m2": 900}
    return {**plain, "organic_cert": None, "effective": effective, **changes}


def warehouse(*versions: object, queries: list[list[str]] | None = None) -> dict[str, object]:
    return {"versions": versions, "queries": queries or []}


@goal
@batched
def gaining_or_losing_a_certificate_opens_a_version(rng: SeededRandom, p: Params) -> Cases:
    cert = f"ORG-{rng.token(4)}"
    loads = {
        JAN: [line()],
        MAY: [line(APRIL, organic_cert=cert)],
        AUG: [line(JULY)],
        NOV: [line(AUG)],
    }
    want = warehouse([PLANTED, None, 0], [APRIL, cert, 0], [JULY, None, 1])
    yield "four loads", (loads, "valid_from, organic_cert, is_current"), want


@goal
@batched
def versions_end_as_ordered(rng: SeededRandom, p: Params) -> Cases:
    loads = {JAN: [line(), line(parcel="B")], MAY: [line(APRIL, variety="Syrah"), line(parcel="B")]}
    closed = APRIL if p.valid_to == "successor_day" else "2026-03-31"
    current = "9999-12-31" if p.valid_to == "day_before_9999" else None
    yield "a replanting", (loads, "valid_to"), warehouse([closed], [current], [current])


@goal
@batched
def only_historical_columns_open_versions(rng: SeededRandom, p: Params) -> Cases:
    for column, old, new in (
        ("name", "Ridge", "Crest"),
        ("grower", "Ott", "Vey"),
        ("area_m2", 900, rng.randint(1000, 5000)),
    ):
        loads = {
            JAN: [line()],
            MAY: [line(APRIL, variety="Syrah")],
            AUG: [line(JULY, variety="Syrah") | {column: new}],
        }
        flat = column.split("_")[0] in p.overwritten
        want = warehouse([new], [new]) if flat else warehouse([old], [old], [new])
        yield f"a new {column}", (loads, column), want


@goal
@batched
def a_parcel_on_several_lines_is_loaded_as_ordered(rng: SeededRandom, p: Params) -> Cases:
    varieties = rng.words(3)
    loads = {JAN: [line(), line(parcel="B")], MAY: [line(APRIL, variety=v) for v in varieties]}
    loads[MAY].append(line(APRIL, parcel="B", variety="Syrah"))
    used = {"last_line": varieties[2:], "first_line": varieties[:1], "neither": []}[p.duplicates]
    versions = [["Gamay", int(not used)], *([v, 1] for v in used), ["Gamay", 0], ["Syrah", 1]]
    queries = [] if used else [[MAY, "A", "duplicate"]]
    yield "three lines", (loads, "variety, is_current"), warehouse(*versions, queries=queries)


@goal
@batched
def a_blank_variety_is_read_as_ordered(rng: SeededRandom, p: Params) -> Cases:
    blank = [line(JULY, variety=None), line(JULY, parcel="B", variety=None)]
    loads = {JAN: [line()], MAY: [line(APRIL, variety="Syrah")], AUG: blank, NOV: blank}
    stored = "UNDECLARED" if p.blank_variety == "unknown" else None
    third = [] if p.blank_variety == "carried" else [["A", stored]]
    want = warehouse(["A", "Gamay"], ["A", "Syrah"], *third, ["B", stored])
    yield "blank varieties", (loads, "parcel, variety"), want


@goal
@batched
def backdated_changes_are_loaded_as_ordered(rng: SeededRandom, p: Params) -> Cases:
    first, second = [PLANTED, "Gamay"], [APRIL, "Syrah"]
    want = {
        "refused": warehouse(first, second, queries=[[AUG, "A", "backdated"]]),
        "from_load_day": warehouse(first, second, [AUG, "Merlot"]),
        "corrects": warehouse(first, [APRIL, "Merlot"]),
    }[p.backdated]
    for day in (APRIL, "2025-09-09"):
        loads = {
            JAN: [line()],
            MAY: [line(APRIL, variety="Syrah")],
            AUG: [line(day, variety="Merlot")],
        }
        yield f"a change from {day}", (loads, "valid_from, variety"), want


@goal
@batched
def parcels_missing_from_an_extract_are_treated_as_ordered(rng: SeededRandom, p: Params) -> Cases:
    other = line(APRIL, parcel="B", variety="Syrah")
    loads = {JAN: [line(), line(parcel="B")], MAY: [other], AUG: [other]}
    versions = [[PLANTED, "registered", int(p.missing == "keep")]]
    versions += [[MAY, "withdrawn", 1]] if p.missing == "withdrawn_version" else []
    others = [[PLANTED, "registered", 0], [APRIL, "registered", 1]]
    yield "missing twice", (loads, "valid_from, status, is_current"), warehouse(*versions, *others)


@goal
@batched
def a_parcel_that_comes_back_has_a_whole_history(rng: SeededRandom, p: Params) -> Cases:
    other, back = line(parcel="B"), "2026-10-01"
    loads = {JAN: [line(), other], MAY: [line(APRIL, variety="Syrah"), other], AUG: [other]}
    loads[NOV] = [line(back, variety="Syrah"), other]
    current = "9999-12-31" if p.valid_to == "day_before_9999" else None

    def end(day: str) -> str:
        return str(date.fromisoformat(day) - timedelta(p.valid_to != "successor_day"))

    later: dict[str, list[list[str | None]]] = {
        "keep": [[APRIL, current]],
        "close": [[APRIL, end(AUG)], [back, current]],
        "withdrawn_version": [[APRIL, end(AUG)], [AUG, end(back)], [back, current]],
    }
    want = warehouse([PLANTED, end(APRIL)], *later[p.missing], [PLANTED, current])
    yield "gone and back", (loads, "valid_from, valid_to"), want


@guard
@batched
def an_unchanged_extract_changes_nothing(rng: SeededRandom, p: Params) -> Cases:
    loads = {JAN: [line()], MAY: [line()], AUG: [line(JULY)]}
    yield "three loads", (loads, "parcel, valid_from, is_current"), warehouse(["A", PLANTED, 1])
