from collections.abc import Callable, Iterator
from typing import Any

from generators.checks import (
    Params,
    Work,
    expect_equal,
    goal,
    guard,
    once,
)
from generators.primitives import SeededRandom

Cases = Iterator[tuple[str, tuple[Any, ...], Any]]  # What is tried, the arguments, what is right.
Scenario = Callable[[SeededRandom, Params], Cases]
SCENARIOS: list[Scenario] = []


@once
def outcomes(work: Work, p: Params) -> list[Any]:
    cases = [(build.__name__, *case) for build in SCENARIOS for case in build(work.rng, p)]
    results = work.call("probes/harbour.py:edit", [case[2] for case in cases])
    return list(zip(cases, results, strict=True))


def scenario(build: Scenario) -> Callable[[Work, Params], None]:
    def check(work: Work, p: Params) -> None:
        for (name, what, _, want), got in outcomes(work, p):
            if name == build.__name__:
                expect_equal(
                    {k: got.get(k) for k in want} if isinstance(got, dict) else got, want, what
                )

    SCENARIOS.append(build)
    check.__name__ = build.__name__
    return check


BAR = {"name": "Bar", "kind": "buoy", "lat": 54.5, "lon": -3.25, "light": None, "withdrawn": None}
ADD = "INSERT INTO aid VALUES ('B2', 'Bar', 'buoy', 54.5, -3.25, NULL, NULL, '2026-01-01', 'new')"
LIGHT, DELETE = "UPDATE aid SET light = 'Q.R'", "DELETE FROM aid WHERE number = 'B1'"


def local(*ops: str) -> list[str]:
    return [f"{op} B1 local" for op in ops]


@goal
@scenario
def inserts_deletes_and_new_lights_are_captured(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "an insert and a delete",
        (ADD, DELETE),
        {"messages": ["insert B2 local", *local("delete")], "bodies": [BAR, None]},
    )
    yield (
        "a light comes and goes",
        (LIGHT, LIGHT, "UPDATE aid SET light = NULL"),
        {"messages": local("update", "update")},
    )


@goal
@scenario
def updates_carry_the_agreed_body(rng: SeededRandom, p: Params) -> Cases:
    name, lat = f'{rng.token()} "Outer"', rng.randint(40, 50) + 0.75
    changes: list[dict[str, object]] = [{"name": name, "lat": lat, "light": "Q.R"}, {"light": None}]
    old: dict[str, object] = dict(BAR)
    bodies = []
    for change in changes:
        new = old | change
        forms = {"whole_row": new, "changed_only": change, "old_and_new": {"old": old, "new": new}}
        bodies.append(forms[p.update_body])
        old = new
    edits = f"{LIGHT}, name = '{name}', lat = {lat}, remarks = 'x'", "UPDATE aid SET light = NULL"
    yield "two updates", edits, {"bodies": bodies}


@goal
@scenario
def renumbering_is_handled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    number, row = f"C{rng.randint(1, 999)}", BAR | {"light": "Q.R"}
    want: dict[str, object] = {
        "delete_insert": {
            "messages": [*local("delete"), f"insert {number} local"],
            "bodies": [None, row],
        },
        "rename": {"messages": local("rename"), "bodies": [row | {"number": number}]},
        "refused": {"messages": [], "refused": 1},
    }
    yield "a new number and a light", (f"{LIGHT}, number = '{number}'",), want[p.renumbering]


@goal
@scenario
def withdrawing_and_reinstating_are_sent_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    edits = f"UPDATE aid SET withdrawn = '{rng.day()}'", "UPDATE aid SET withdrawn = NULL"
    ops = {
        "update": ("update", "update"),
        "delete": ("delete", "insert"),
        "own_op": ("withdraw", "reinstate"),
    }
    bodies = {} if p.withdrawal == "update" else {"bodies": [None, BAR]}
    yield "off station and back", edits, {"messages": local(*ops[p.withdrawal]), **bodies}


@goal
@scenario
def inspections_are_sent_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    days = "2025-03-01", "2025-12-31", "2025-12-31", "2026-01-01"
    edits = [f"UPDATE aid SET inspected = '{day}', remarks = '{rng.token()}'" for day in days]
    touches = ["touch"] * {"silent": 0, "touch": 3, "first_of_year": 2}[p.inspection]
    yield (
        "inspections",
        (*edits, f"{LIGHT}, inspected = '2027-01-01'"),
        {"messages": local(*touches, "update")},
    )


@goal
@scenario
def corrections_from_the_chart_office_are_sent_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    edits = (
        "UPDATE session SET writer = 'hq'",
        LIGHT,
        ADD,
        DELETE,
        "UPDATE session SET writer = 'local'",
    )
    sent = {
        "skipped": [],
        "marked": ["update B1 hq", "insert B2 hq", "delete B1 hq"],
        "deletes_only": ["delete B1 hq"],
    }
    yield (
        "corrections",
        (*edits, "DELETE FROM aid"),
        {"messages": [*sent[p.from_hq], "delete B2 local"]},
    )


@guard
@scenario
def rollbacks_and_remarks_send_nothing(rng: SeededRandom, p: Params) -> Cases:
    edits = "BEGIN", "UPDATE aid SET lat = 1", "ROLLBACK", "UPDATE aid SET remarks = 'rusty'", ADD
    yield "a rollback", edits, {"messages": ["insert B2 local"]}
