from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

INSTALL, BASELINE = ["install"], ["take_baseline"]
SIGN_OUT = "UPDATE session SET actor = NULL"


batched = Batch("probes/shift.py:play")


def add(n: int, value: object, status: str = "approved") -> str:
    return (
        f"INSERT INTO results VALUES ({n}, {n}, 'lead', {value}, '{status}', NULL, 'ana', {50 + n})"
    )


def put(n: int, assignments: str) -> str:
    return f"UPDATE results SET {assignments} WHERE id = {n}"


def drop(n: int) -> str:
    return f"DELETE FROM results WHERE id = {n}"


def entries(columns: str, order: str = "seq") -> str:
    return f"SELECT {columns} FROM history ORDER BY {order}"


@goal
@batched
def changes_and_imports_leave_one_unbroken_trail(rng: SeededRandom, p: Params) -> Cases:
    v = rng.randint(1, 9)
    steps = [
        INSTALL,
        add(1, "NULL"),
        put(1, f"value = {v}, note = 'n'"),
        put(1, "value = value"),
        put(1, "analyst = 'x'"),
        ["import", "1,lead,0.5,op,70"],
        "SELECT * FROM results",
        drop(1),
        entries("at, actor, op, result_id, value, status, note"),
        ["as_of", 102],
        ["as_of", 107],
    ]
    trail = [
        [101, "sup", "insert", 1, None, "approved", None],
        [102, "sup", "update", 1, v, "approved", "n"],
        [105, "sup", "update", 1, 0.5, "draft", "n"],
        [107, "sup", "delete", 1, 0.5, "draft", "n"],
    ]
    yield (
        "one result's life",
        steps,
        [[[1, 1, "lead", 0.5, "draft", "n", "op", 70]], trail, [[1, v, "approved"]], []],
    )


@goal
@batched
def changes_of_note_are_recorded_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    note = f"note = '{rng.token()}'"
    steps = [
        add(1, 1, "draft"),
        add(2, 1),
        INSTALL,
        put(1, note),
        put(2, note),
        put(2, note),
        put(2, "value = 3"),
        entries("at"),
    ]
    times = {"logged": [103, 104], "unlogged": [], "once_approved": [104]}[p.notes]
    yield "notes", steps, [[[at] for at in [*times, 106]]]


@goal
@batched
def changes_by_nobody_are_treated_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    steps = [
        INSTALL,
        SIGN_OUT,
        add(1, rng.randint(1, 9)),
        put(1, "value = 0"),
        drop(1),
        entries("actor"),
    ]
    want = {
        "unknown": [[["unknown"]] * 3],
        "analyst": [[["ana"]] * 3],
        "refuse": ["failed", "failed", [["unknown"]]],
    }
    yield "no actor", steps, want[p.nobody]


def baseline_at(p: Params, n: int, now: int) -> int:
    return {"now": now, "measured": 50 + n, "received": 10 + n}[p.baseline]


@goal
@batched
def baseline_is_dated_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    v = rng.randint(1, 9)
    steps = [
        add(1, 1),
        add(2, v),
        INSTALL,
        put(1, "value = 2"),
        BASELINE,
        BASELINE,
        entries("result_id, op, actor, at, value"),
    ]
    yield (
        "a baseline",
        steps,
        [[[1, "update", "sup", 103, 2], [2, "baseline", "migration", baseline_at(p, 2, 104), v]]],
    )


def draft(p: Params, n: int, value: int) -> list[object]:
    return [] if p.drafts == "hidden" else [[n, value if p.drafts == "shown" else None, "draft"]]


@goal
@batched
def past_drafts_are_shown_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    v = rng.randint(1, 9)
    steps = [
        INSTALL,
        add(2, 4),
        add(1, v),
        put(2, "status = 'draft'"),
        put(2, "status = 'approved'"),
        ["as_of", 103],
        ["as_of", 100],
    ]
    yield "a withdrawn approval", steps, [[[1, v, "approved"], *draft(p, 2, 4)], []]


@goal
@batched
def undo_respects_later_changes_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    v, show = rng.randint(4, 9), "SELECT value, status FROM results"
    steps = [
        INSTALL,
        add(1, v, "draft"),
        put(1, "value = 2, status = 'approved'"),
        put(1, "value = 3"),
        ["undo", 1],
        ["undo", 2],
        show,
    ]
    row = {
        "overwrite": [v, "draft"],
        "only_latest": [3, "approved"],
        "untouched_fields": [3, "draft"],
    }
    yield "an earlier entry", steps, [[row[p.undo]]]
    steps = [
        INSTALL,
        add(1, "NULL"),
        add(2, 1),
        put(1, f"value = {v}"),
        put(2, "value = 2"),
        ["undo", 3],
        entries("value"),
    ]
    yield "a result's latest entry", steps, [[[None], [1], [v], [2], [None]]]


@goal
@batched
def pruning_keeps_the_right_entries(rng: SeededRandom, p: Params) -> Cases:
    steps: list[object] = [INSTALL, add(1, 1), add(2, 1)]
    steps += [
        put(n, f"value = {v}")
        for n, v in [(1, 10), (2, 2), (1, 3), (2, 3), (1, 4), (2, rng.randint(11, 40))]
    ]
    kept = {"last": [], "first_and_last": [101, 102], "spare_breaches": [102, 104]}[p.prune]
    yield (
        "two results",
        [*steps, ["prune", 107], entries("at")],
        [[[at] for at in [*kept, 105, 106, 107, 108]]],
    )


@goal
@batched
def baseline_feeds_the_view_of_the_past(rng: SeededRandom, p: Params) -> Cases:
    v, at = rng.randint(1, 9), baseline_at(p, 1, 103)
    steps = [add(1, v, "draft"), add(2, 5), INSTALL, BASELINE, ["as_of", at - 1], ["as_of", at + 1]]
    yield "around the baseline", steps, [[], [*draft(p, 1, v), [2, 5, "approved"]]]


@guard
def schema_is_unchanged(work: Work, p: Params) -> None:
    work.expect_unchanged("schema.sql")
