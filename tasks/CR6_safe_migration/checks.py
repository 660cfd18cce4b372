from typing import Any

from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/rehearsal.py:rehearse")

ORDERS = "SELECT tree_id FROM work_orders ORDER BY id"
PLANT = "INSERT INTO trees (tag, species, street, ward_id) VALUES ('{}', 'Acer', 'Mill Lane', {})"


def tree(number: int, **changes: object) -> dict[str, object]:
    usual = {
        "id": number,
        "tag": f"A{number}",
        "street": "Mill Lane",
        "ward": 1,
        "girth": "80",
        "notes": "",
    }
    return usual | changes


def trees(columns: str) -> str:
    return f"SELECT {columns} FROM trees ORDER BY id"


def column(*values: object) -> list[list[object]]:
    return [[value] for value in values]


@goal
@batched
def nothing_that_hung_on_the_table_is_lost(rng: SeededRandom, p: Params) -> Cases:
    girth = rng.randint(40, 200)
    steps: list[tuple[str, object]] = [
        (
            "SELECT * FROM inspections ORDER BY id",
            [[7, 4, "2024-05-01", 3, girth], [9, 2, "2023-05-01", 3, None]],
        ),
        (
            "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name",
            column("inspections", "sqlite_sequence", "trees", "wards", "work_orders"),
        ),
        ("SELECT name FROM pragma_index_info('trees_by_street')", [["street"]]),
        ("UPDATE trees SET felled_on = '2025-01-01' WHERE id = 2", []),
        ("SELECT id, state FROM work_orders ORDER BY id", [[102, "cancelled"], [104, "open"]]),
        (PLANT.format("B1", 2), []),
        ("SELECT id > 900 FROM trees WHERE tag = 'B1'", [[1]]),
        ("DELETE FROM trees WHERE id = 4", []),
        ("SELECT id FROM inspections", [[9]]),
        (ORDERS, [[2]]),
    ]
    visits = [(7, 4, "2024-05-01", girth), (9, 2, "2023-05-01", None)]
    yield (
        "clean data",
        ([tree(2), tree(4)], visits, [sql for sql, _ in steps]),
        [want for _, want in steps],
    )


@goal
@batched
def duplicate_tags_are_resolved_as_reviewed(rng: SeededRandom, p: Params) -> Cases:
    tag = f"K{rng.randint(100, 999)}"
    rows = [
        tree(1, tag=tag.lower()),
        tree(2, tag=f" {tag} ", girth="90"),
        tree(3, tag=tag),
        tree(4, tag="b2 "),
    ]
    visits = [(1, 2, "2024-06-01", None), (2, 3, "2023-06-01", None)]
    kept, owners = {
        "merge_oldest": ([[1, tag, 80]], [1, 1, 1]),
        "merge_inspected": ([[2, tag, 90]], [2, 2, 2]),
        "suffix": ([[1, tag, 80], [2, f"{tag}/2", 90], [3, f"{tag}/3", 80]], [1, 2, 3]),
    }[p.duplicates]
    asked = [trees("id, tag, girth_cm"), ORDERS, "SELECT tree_id FROM inspections ORDER BY id"]
    yield (
        "three rows of one tag",
        (rows, visits, asked),
        [[*kept, [4, "B2", 80]], column(*owners, 4), column(*owners[1:])],
    )


@goal
@batched
def untagged_trees_are_tagged_as_reviewed(rng: SeededRandom, p: Params) -> Cases:
    last = rng.randint(10, 99)
    rows = [tree(1), tree(2, tag=None), tree(3, tag="", street="Quay Road"), tree(last, tag="  ")]
    tags: dict[str, list[Any]] = {
        "null": [None] * 3,
        "by_id": ["NEW-2", "NEW-3", f"NEW-{last}"],
        "by_street": ["MILL LANE#1", "QUAY ROAD#1", "MILL LANE#2"],
    }
    yield (
        "three without a tag",
        (rows, [], [trees("tag"), ORDERS]),
        [column("A1", *tags[p.untagged]), column(1, 2, 3, last)],
    )


@goal
@batched
def girths_are_converted_as_reviewed(rng: SeededRandom, p: Params) -> Cases:
    cm = rng.randrange(41, 200, 5)
    rows = [
        tree(n, girth=text)
        for n, text in enumerate([f" {cm} CM", f"{cm}cm", "25in", "42 In ", "30in", None], 1)
    ]
    converted = {"nearest": [64, 107, 76], "down": [63, 106, 76], "nearest_five": [65, 105, 75]}[
        p.inches
    ]
    yield (
        "centimetres and inches",
        (rows, [], [trees("girth_cm")]),
        [column(cm, cm, *converted, None)],
    )


@goal
@batched
def unreadable_girths_are_treated_as_reviewed(rng: SeededRandom, p: Params) -> Cases:
    cm = rng.randint(40, 200)
    rows = [
        tree(1, girth="1.2m", notes="Leans"),
        tree(2, girth="Big "),
        tree(3, girth="80-90cm"),
        tree(4, girth=None),
    ]
    visits = [
        (1, 1, "2023-01-01", cm),
        (2, 1, "2024-01-01", None),
        (3, 1, "2020-01-01", 30),
        (4, 4, "2024-01-01", 55),
    ]
    notes = (
        ["Leans [girth: 1.2m]", "[girth: Big ]", "[girth: 80-90cm]", ""]
        if p.unreadable == "note"
        else ["Leans", "", "", ""]
    )
    girths = column(cm if p.unreadable == "last_inspection" else None, None, None, None)
    yield (
        "three odd texts and a NULL",
        (rows, visits, [trees("girth_cm"), trees("notes")]),
        [girths, column(*notes)],
    )


@goal
@batched
def trees_without_a_ward_are_placed_as_reviewed(rng: SeededRandom, p: Params) -> Cases:
    asked = [trees("ward_id"), "SELECT name FROM wards WHERE id = 0"]
    rows = [tree(1, ward=2), tree(2, ward=2), tree(4, ward=3), tree(5, ward=None), tree(6, ward=1)]
    ward = {"unassigned": 0, "majority": 2, "nearest_id": 3}[p.no_ward]
    yield (
        "a street in three wards",
        (rows, [], asked),
        [column(2, 2, 3, ward, 1), [] if ward else [["Unassigned"]]],
    )
    alone = [tree(1), tree(2, ward=None, street=rng.words(1)[0])]
    yield "a street with no ward", (alone, [], asked), [column(1, 0), [["Unassigned"]]]


@goal
@batched
def messy_rows_meet_all_points_at_once(rng: SeededRandom, p: Params) -> Cases:
    rows = [tree(1, tag="x", girth="25in"), tree(2, tag="X", girth="stout", ward=None)]
    first = [1, 1, {"nearest": 64, "down": 63, "nearest_five": 65}[p.inches]]
    second = [
        2,
        0 if p.no_ward == "unassigned" else 1,
        70 if p.unreadable == "last_inspection" else None,
    ]
    want = {"merge_oldest": [first], "merge_inspected": [second], "suffix": [first, second]}[
        p.duplicates
    ]
    asked = [
        trees("id, ward_id, girth_cm"),
        "SELECT count(*) FROM work_orders",
        "PRAGMA foreign_key_check",
    ]
    yield (
        "a duplicate with no ward or girth",
        (rows, [(1, 2, "2024-01-01", 70)], asked),
        [want, [[2]], []],
    )


@guard
@batched
def target_schema_is_kept(rng: SeededRandom, p: Params) -> Cases:
    asked = [trees("*"), PLANT.format("A1", 1), PLANT.format("B", "NULL"), PLANT.format("B", 77)]
    row = [1, "A1", "Tilia", "Mill Lane", 1, 80, None, ""]
    yield "columns and constraints", ([tree(1)], [], asked), [[row], *["refused"] * 3]


@guard
def shared_files_are_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged(
        "inventory/migrate.py", "migrations/0001_trees.sql", "migrations/0002_work_orders.sql"
    )
