import json
from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once, parse

START = 1767304800_123456001
STAR = 4295806720038848129
ROWS = [
    (START + 86_000_000_000_003, STAR, "412.5"),
    (START, STAR + 2, "0"),
    (START + 876_543_999, 41, "Infinity"),
    (START + 1, 2**63 - 1, "NaN"),
]
MIDNIGHT = 1767312000 * 10**9
LABELS = [MIDNIGHT + ns for ns in (1_499, 2_500, 3_500, 8_999, -400)]


def run_file(p: Params, rows: list[tuple[int, int, str]]) -> dict[str, Any]:
    events = []
    for t, star, flux in rows:
        times = {"decimal_string": str(t), "seconds_and_nanos": divmod(t, 10**9)}
        ids = {"decimal": str(star), "hex": f"{star:016x}"}
        event: dict[str, object] = {
            "t": times.get(p.times, t - START),
            "source": ids.get(p.source, f"{star >> 35}-{star % 2**35}"),
        }
        bad = {"Infinity": "saturated", "NaN": "dropped"}.get(flux)
        if not bad or p.bad_flux != "omitted":
            event["flux"] = (bad if p.bad_flux == "named" else None) if bad else float(flux)
        events.append(event)
    epoch = {"epoch": str(START if rows else 0)} if p.times == "offset_from_epoch" else {}
    return {"format": 2, "run": "night", "events": events} | epoch


def hit(offset: int, flux: object, star: int = STAR) -> dict[str, object]:
    return {"t": f"{START + offset}n", "source": f"{star}n", "flux": flux}


@once
def written(work: Work, p: Params) -> list[Any]:
    return work.call("probes/exporting.py:export", [ROWS, []])


@once
def viewed(work: Work, p: Params) -> dict[str, Any]:
    inside = [hit(-1, 1), hit(1, 2), hit(99, 4), hit(101, 8), hit(301, 16), hit(7, 32, STAR + 2)]
    inside += [hit(5, "NaN"), hit(150, "Infinity")]
    edges = [hit(0, 1), hit(100, 2), hit(150, 4), hit(300, 8)]
    bins = [f"{STAR}n", f"{START}n", 100, 3]
    cases = {
        "read": ("run", "readRun", [json.dumps(run_file(p, ROWS))]),
        "old": ("run", "readRun", ['{"format": 1, "run": "night", "events": []}']),
        "future": ("run", "readRun", ['{"format": 3, "run": "night", "events": []}']),
        "torn": ("run", "readRun", ['{"format": ']),
        "inside": ("curve", "lightCurve", [inside, *bins]),
        "edges": ("curve", "lightCurve", [[*edges, hit(9, "NaN")], *bins]),
        "sources": ("curve", "sources", [[hit(0, 1, s) for s in (STAR + 2, 900, STAR, 900)]]),
    } | {str(t): ("labels", "timeLabel", [f"{t}n"]) for t in LABELS}
    return dict(zip(cases, work.call("probes/viewing.js:use", cases.values()), strict=True))


def expect_written(work: Work, p: Params, key: str) -> None:
    got, want = parse(written(work, p)[0], "json"), run_file(p, ROWS)
    columns = [[event.get(key, "left out") for event in file["events"]] for file in (got, want)]
    expect_equal(columns[0], columns[1], f"each written {key}")


def read_back(p: Params) -> list[dict[str, object]]:
    fluxes = [412.5, 0, "Infinity" if p.bad_flux == "named" else "NaN", "NaN"]
    return [hit(t - START, flux, star) for (t, star, _), flux in zip(ROWS, fluxes, strict=True)]


@goal
def times_are_written_without_loss(work: Work, p: Params) -> None:
    expect_written(work, p, "t")
    expect_equal(parse(written(work, p)[1], "json"), run_file(p, []), "an empty run")


@goal
def star_ids_are_written_without_loss(work: Work, p: Params) -> None:
    expect_written(work, p, "source")


@goal
def saturated_and_dropped_readings_are_written_as_json(work: Work, p: Params) -> None:
    expect_written(work, p, "flux")


@goal
def whole_file_is_written_and_read_exactly(work: Work, p: Params) -> None:
    expect_equal(parse(written(work, p)[0], "json"), run_file(p, ROWS), "the written file")
    expect_equal(viewed(work, p)["read"], {"name": "night", "events": read_back(p)}, "readRun")
    expect_equal(viewed(work, p)["old"], Raised("RunError"), "a file in format 1")


@goal
def neighbouring_stars_and_nanoseconds_are_kept_apart(work: Work, p: Params) -> None:
    expect_equal(viewed(work, p)["inside"], [6, 8, 0], "the light curve")
    expect_equal(viewed(work, p)["sources"], ["900n", f"{STAR}n", f"{STAR + 2}n"], "sources")


@goal
def events_on_a_boundary_go_to_the_right_bin(work: Work, p: Params) -> None:
    sums = {"later_bin": [1, 6, 0], "earlier_bin": [2, 4, 8], "neither": [0, 4, 0]}[p.edge]
    expect_equal(viewed(work, p)["edges"], sums, "the light curve")


@goal
def times_are_shown_to_the_microsecond(work: Work, p: Params) -> None:
    micros = {"cut": [1, 2, 3, 8], "half_up": [1, 3, 4, 9], "half_even": [1, 2, 4, 9]}[p.shown]
    last = "23:59:59.999999" if p.shown == "cut" else "00:00:00.000000"
    for t, label in zip(LABELS, [*(f"00:00:00.{n:06}" for n in micros), last], strict=True):
        expect_equal(viewed(work, p)[str(t)], label, f"timeLabel({t}n)")


@guard
def unreadable_files_are_still_refused(work: Work, p: Params) -> None:
    for name in ("future", "torn"):
        expect_equal(viewed(work, p)[name], Raised("RunError"), f"a {name} file")
