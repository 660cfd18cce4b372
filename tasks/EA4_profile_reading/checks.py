from itertools import product
from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

Item = dict[str, Any]
PLAIN = {"site": "s", "turbine": "T1", "blade": "A", "model": "m", "kind": "crack", "severity": 5}
PLAIN |= {"photo": "p", "lat": 57.0, "lon": -3.0, "altitude": 500, "mast": "n", "hour": 0}


def survey(names: str, rows: list[Any]) -> list[Item]:
    changes = (dict(zip(names.split(), row, strict=True)) for row in rows)
    return [PLAIN | {"defect": f"d{n}"} | change for n, change in enumerate(changes)]


LATS = [57.1011, 57.1011, 57.1012, 57.1031, 57.1052, 57.1012, 57.1091]
HOURS = [24 * day + hour for hour in range(0, 24, 3) for day in (20250, 20251, 20252)]
SHOTS = ["A2a", "A4b", "A4c", "B3b", "B1d", "C1e"]
ROWS = [{"turbine": f"T{turbine}", "defect": n} for n, turbine in enumerate("1112222222333")]
RUNS = {
    "first_sightings": survey("defect photo", [(f"d{n * 7 % 300}", f"p{n}") for n in range(400)]),
    "ground_heights": survey("turbine lat", list(zip("1111222", LATS, strict=True))),
    "winds": survey("hour mast", list(product(HOURS, "ns")) * 2),
    "repair_costs": survey("kind model site", list(product("ab", "mn", "stu")) * 2),
    "thumbnails": survey(
        "turbine blade severity photo",
        [("1", b, int(n), photo) for b, n, photo in map(tuple, SHOTS)] + [("2", "A", 2, "f")],
    ),
    "save": ROWS,
    "winds again": survey("hour mast", [(HOURS[0], "n")] * 3),
    "save one": ROWS[:1],
    "save nothing": [],
}
RUNS["build"] = RUNS["thumbnails"] * 2


@once
def measured(work: Work, p: Params) -> dict[str, Any]:
    cases = [(name.split()[0], items) for name, items in RUNS.items()]
    return dict(zip(RUNS, work.call("probes/meter.py:measure", cases), strict=True))


@goal
def repeated_sightings_are_dropped_without_a_quadratic_scan(work: Work, p: Params) -> None:
    got = measured(work, p)["first_sightings"]
    expect_equal(got["values"], [f"p{n}" for n in range(300)], "the first sightings")
    expect(got["calls"] < 8000, f"400 sightings took {got['calls']} comparisons")


@goal
def terrain_is_asked_no_more_than_is_needed(work: Work, p: Params) -> None:
    got, digits = measured(work, p)["ground_heights"], 3 if p.terrain == "grid" else 9
    lats = [LATS[0]] * 4 + [LATS[4]] * 3 if p.terrain == "turbine" else LATS
    want = [round(lat, digits) for lat in lats]
    asked = [round(float(value.split()[0]), digits) for value in got["values"]]
    expect_equal(asked, want, "the latitude behind each height")
    expect_equal(len(got["calls"]), len(set(want)), "calls to the terrain service")


@goal
def winds_come_in_the_fewest_safe_batches(work: Work, p: Params) -> None:
    got = measured(work, p)["winds"]
    expect_equal(got["values"], [f"{s['mast']} {s['hour']}" for s in RUNS["winds"]], "winds")
    fewest = {"size": -(-48 // p.batch), "mast": 2, "day": 3}[p.batching]
    expect_equal([call[0] for call in got["calls"]], ["many"] * fewest, "calls")
    expect_equal(sum(len(keys) for _, keys in got["calls"]), 48, "keys asked for")
    for _, keys in got["calls"]:
        safe = {
            "size": len(keys) <= p.batch,
            "mast": len({mast for mast, _ in keys}) == 1,
            "day": len({hour // 24 for _, hour in keys}) == 1,
        }
        expect(safe[p.batching], "a batch is beyond the service's limit")
    expect_equal(len(measured(work, p)["winds again"]["calls"]), 1, "calls in the next survey")


@goal
def prices_are_shared_only_where_they_are_equal(work: Work, p: Params) -> None:
    got = measured(work, p)["repair_costs"]
    matter = {"all": (0, 1, 2), "no_site": (0, 1), "no_model": (0, 2)}[p.price_key]
    want = [tuple(s[("kind", "model", "site")[at]] for at in matter) for s in RUNS["repair_costs"]]
    asked = [[value.split()[at] for at in matter] for value in got["values"]]
    expect_equal(asked, want, "the question behind each price")
    expect_equal(len(got["calls"]), len(set(want)), "calls to the catalogue")


def pictures(p: Params) -> list[str | None]:
    shown = {
        "all": "abcbdef",
        "serious": "-bcb---" if p.serious == 3 else "-bc----",
        "worst_per_blade": "-b-b-ef",
    }
    return [None if photo == "-" else photo for photo in shown[p.pictures]]


@goal
def only_sightings_that_need_a_picture_get_one(work: Work, p: Params) -> None:
    got = measured(work, p)["thumbnails"]
    expect_equal(got["values"], pictures(p), "thumbnails")
    rendered = sorted(photo for _, photo in got["calls"])
    expect_equal(rendered, sorted({photo for photo in pictures(p) if photo}), "photos rendered")


@goal
def rows_are_committed_at_the_safe_points(work: Work, p: Params) -> None:
    every = list(range(p.rows, 13, p.rows))
    ends = {"at_end": [], "per_turbine": [3, 10], "per_rows": every}[p.commits]
    want: list[object] = []
    for count, row in enumerate(ROWS, 1):
        want += [["add", row], ["commit"]] if count in (*ends, 13) else [["add", row]]
    expect_equal(measured(work, p)["save"]["calls"], want, "calls to the store")


@goal
def a_whole_report_is_built_with_the_short_cuts(work: Work, p: Params) -> None:
    got = measured(work, p)["build"]
    expect_equal([row["picture"] for row in got["values"]], pictures(p), "the report's pictures")
    commits = {"at_end": 1, "per_turbine": 2, "per_rows": 2}[p.commits]
    methods = [call[0] for call in got["calls"]]
    expect_equal([methods.count("add"), methods.count("commit")], [7, commits], "rows and commits")
    expect_equal([methods.count("many"), methods.count("price")], [1, 1], "other round trips")


@guard
def small_surveys_are_still_saved(work: Work, p: Params) -> None:
    got = measured(work, p)
    expect_equal(got["save one"]["calls"], [["add", ROWS[0]], ["commit"]], "saving one row")
    expect_equal(got["save nothing"]["calls"], [], "saving no rows")
