from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/harbour.py:edit", extra_keys=True)

BAR = {"name": "Bar", "kind": "buoy", "lat": 54.5, "lon": -3.25, "light": None, "withdrawn": None}
ADD = "INSERT INTO aid VALUES ('B2', 'Bar', 'buoy', 54.5, -3.25, NULL, NULL, '2026-01-01', 'new')"
LIGHT, DELETE = "UPDATE aid SET light = 'Q.R'", "DELETE FROM aid WHERE number = 'B1'"


def local(*ops: str) -> list[str]:
    return [f"{op} B1 local" for op in ops]


@goal
@batched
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
@batched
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
@batched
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
@batched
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
@batched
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
@batched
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
@batched
def rollbacks_and_remarks_send_nothing(rng: SeededRandom, p: Params) -> Cases:
    edits = "BEGIN", "UPDATE aid SET lat = 1", "ROLLBACK", "UPDATE aid SET remarks = 'rusty'", ADD
    yield "a rollback", edits, {"messages": ["insert B2 local"]}
