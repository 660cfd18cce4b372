from datetime import date, timedelta
from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

Step = tuple[object, object]
DAY = "2024-06-01"
ROWS = """
INSERT INTO cylinder VALUES ('A', 'Ida', 300, 0), ('B', 'Ida', 232, 1), ('C', 'Ida', 232, 1),
    ('NEW', 'Ida', 232, 0), ('BAD', 'Ida', 232, 0);
INSERT INTO test VALUES ('A', '2024-04-10', 1), ('B', '2024-04-10', 1), ('C', '2024-04-10', 1),
    ('BAD', '2024-05-01', 0), ('BAD', '2024-04-10', 1), ('BAD', '2024-09-01', 1);
"""
LOG = "SELECT serial FROM fill ORDER BY id"
SCENES = (
    "history_survives_and_unsafe_fills_are_refused",
    "a_test_runs_out",
    "pressure_is_limited",
    "oily_air_is_dealt_with",
    "the_panels_undo_leaves_evidence",
    "a_rack_with_refusals_is_logged",
    "a_rack_at_the_limits_is_logged",
)


def fill(serial: str, day: str = DAY, bar: int = 200, o2: int = 21, by: str = "main") -> Any:
    return serial, day, bar, o2, by


def panel(row: object, code: str = "") -> Step:
    sql = f"INSERT INTO fill (serial, day, bar, o2_percent, compressor) VALUES {row}"
    return sql, code or []


def both(row: object, code: str = "") -> list[Step]:
    return [panel(row, code), (["fill", row], code or [])]


def rack(p: Params, *fills: tuple[Any, str]) -> list[Step]:
    """Each fill comes with the code of its refusal, if any."""
    first = next(at for at, (_, code) in enumerate(fills) if code)
    tried = fills if p.batch == "skip" else fills[: first + 1]
    logged = [[row[0]] for row, code in tried if not code and p.batch != "all_or_nothing"]
    refusals = [[row[0], code] for row, code in tried if code]
    return [(["rack", [row for row, _ in fills]], refusals), (LOG, logged)]


def scenes(p: Params) -> dict[str, list[Step]]:
    month, day = {"anniversary": (4, 10), "month_end": (4, 30), "year_end": (12, 31)}[p.in_test]
    last = date(2024 + p.years, month, day)
    good, lapsed = fill("A", str(last)), fill("A", str(last + timedelta(1)))
    most = {"none": (300, 232), "ten_bar": (310, 242), "five_percent": (315, 243)}[p.hot_fill]
    oily = "OILY_AIR" if p.oily_air == "refused" else ""
    clean = {"spoils": [0, 0], "refused": [1, 1], "spoils_if_rich": [1, 0]}[p.oily_air]
    undone = {
        "refused": ("LOG_IS_FINAL", [[1, 0], [2, 0], [3, 0]], []),
        "voided": ([], [[1, 1], [2, 0], [3, 1]], []),
        "archived": ([], [[2, 0]], [[1, *fill("A"), 0], [3, *fill("A"), 0]]),
    }[p.deleting]
    steps: list[list[Step]] = [
        [
            *both(fill("A", o2=40)),
            (["cylinder", ["A", "Joe", 232, True]], []),
            ("SELECT * FROM cylinder WHERE serial = 'A'", [["A", "Joe", 232, 1]]),
            (LOG, [["A"], ["A"]]),
            *both(fill("A", o2=80)),
            *both(fill("NEW"), "OUT_OF_TEST"),
            *both(fill("BAD"), "OUT_OF_TEST"),
            *both(fill("BAD", "2024-09-01")),
            *both(fill("BAD", "2024-09-01", o2=41), "NOT_CLEAN"),
        ],
        [*both(good), *both(lapsed, "OUT_OF_TEST")],
        [
            step
            for serial, bar in zip("AB", most, strict=True)
            for step in both(fill(serial, bar=bar))
            + both(fill(serial, bar=bar + 1), "OVER_PRESSURE")
        ],
        [
            *both(fill("A", by="portable")),
            panel(fill("B", by="portable"), oily),
            panel(fill("C", o2=32, by="portable"), oily),
            (
                "SELECT o2_clean FROM cylinder WHERE serial IN ('B', 'C') ORDER BY serial",
                [[c] for c in clean],
            ),
        ],
        [
            *(panel(fill(serial)) for serial in "ABA"),
            ("DELETE FROM fill WHERE serial = 'A'", undone[0]),
            ("SELECT id, void FROM fill ORDER BY id", undone[1]),
            ("SELECT * FROM struck_fill ORDER BY id", undone[2]),
        ],
        rack(
            p,
            (fill("A"), ""),
            (fill("NEW"), "OUT_OF_TEST"),
            (fill("B"), ""),
            (fill("X"), "UNKNOWN_CYLINDER"),
        ),
        rack(
            p,
            (good, ""),
            (fill("B", bar=most[1]), ""),
            (fill("C", bar=most[1] + 1), "OVER_PRESSURE"),
            (lapsed, "OUT_OF_TEST"),
            (fill("C"), ""),
        ),
    ]
    kept = [*both(fill("A")), *both(fill("X"), "UNKNOWN_CYLINDER"), (LOG, [["A"], ["A"]])]
    return dict(zip(SCENES, steps, strict=True)) | {"kept": kept}


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    cases = {name: (ROWS, [step for step, _ in steps]) for name, steps in scenes(p).items()}
    return dict(zip(cases, work.call("probes/clubhouse.py:play", cases.values()), strict=True))


def expect_scene(work: Work, p: Params, name: str) -> None:
    for got, (step, want) in zip(played(work, p)[name], scenes(p)[name], strict=True):
        expect_equal(got, want, str(step))


@goal_for_each(SCENES)
def as_required(work: Work, p: Params, scene: str) -> None:
    expect_scene(work, p, scene)


@guard
def ordinary_fills_and_the_schema_are_as_before(work: Work, p: Params) -> None:
    expect_scene(work, p, "kept")
    work.expect_unchanged("db/schema.sql")
