from typing import Any

from generators.checks import Params, Raised, Work, expect, expect_equal, goal, guard, once

AT = "2026-02-03T10:15"
DAY_AT_THE_OFFICE = f"""
INSERT INTO session VALUES (1, 'Clerk', NULL, '{AT}');
INSERT INTO sheep (tag, name, dam, keeper) SELECT value, 'Tup', 'D1', 'Ann'
FROM json_each('["null", "phone", "notes", "gone", "revised", "sold", "proxy", "idle", "old"]');
INSERT INTO sheep (tag, name, keeper_phone) VALUES ('caller', 'Ewe', '01632 960123');
UPDATE sheep SET sire = 'S1', dam = NULL WHERE tag = 'null';
UPDATE sheep SET keeper_phone = '01632 961123' WHERE tag = 'caller';
UPDATE sheep SET keeper_phone = '01632 960456' WHERE tag = 'phone';
UPDATE sheep SET weight_kg = 44, remarks = 'lame', name = 'Major' WHERE tag = 'notes';
UPDATE sheep SET sire = 'S1', dam = 'D2', name = 'Major' WHERE tag = 'revised';
UPDATE sheep SET keeper = 'Bo' WHERE tag IN ('revised', 'sold');
UPDATE sheep SET keeper = keeper, sire = NULL, dam = dam WHERE tag IN ('idle', 'revised');
UPDATE sheep SET dam = 'D2' WHERE tag = 'old';
UPDATE session SET acting_for = 'Ann';
UPDATE sheep SET keeper = 'Bo' WHERE tag = 'proxy';
UPDATE session SET acting_for = NULL;
"""
STEPS = {
    "removal": "DELETE FROM sheep WHERE tag = 'gone'",
    "forgery": "UPDATE audit SET actor = 'nobody'",
    "purge": "DELETE FROM audit",
    "audit": "SELECT * FROM audit ORDER BY field",
    "sheep": "SELECT tag, revision FROM sheep",
}


@once
def book(work: Work, p: Params) -> dict[str, Any]:
    work.expect_unchanged("db/schema.sql")
    setup = work.read("db/schema.sql"), work.read("db/audit.sql"), DAY_AT_THE_OFFICE
    results = work.sql(*setup, *STEPS.values())
    expect_equal(results[2], [], "the day's updates")
    return dict(zip(STEPS, results[3:], strict=True))


def logged(work: Work, p: Params, tag: str, *want: tuple[object, ...], by: str = "Clerk") -> None:
    rows = [row for row in book(work, p)["audit"] if row["tag"] == tag]
    got = [[row[key] for key in ("field", "was", "now", "actor", "at")] for row in rows]
    expect_equal(got, [(*change, by, AT) for change in want], "the audit rows")


def revisions(work: Work, p: Params) -> dict[str, int]:
    return {row["tag"]: row["revision"] for row in book(work, p)["sheep"]}


@goal
def changes_to_and_from_null_are_audited(work: Work, p: Params) -> None:
    logged(work, p, "null", ("dam", "D1", None), ("sire", None, "S1"))


@goal
def only_exempt_fields_go_unaudited(work: Work, p: Params) -> None:
    changes = [("name", "Tup", "Major"), ("remarks", None, "lame"), ("weight_kg", None, "44")]
    count = {"nothing": 3, "weight": 2, "weight_and_remarks": 1}[p.exempt]
    logged(work, p, "notes", *changes[:count])


@goal
def work_for_a_member_names_the_right_actor(work: Work, p: Params) -> None:
    actor = {"operator": "Clerk", "member": "Ann", "both": "Clerk for Ann"}[p.actor]
    logged(work, p, "proxy", ("keeper", "Ann", "Bo"), by=actor)


@goal
def telephone_numbers_are_shown_as_resolved(work: Work, p: Params) -> None:
    def shown(end: str) -> str:
        forms = {"in_full": f"01632 96{end}", "last_three": f"***{end[1:]}"}
        return forms.get(p.phone, "withheld")

    logged(work, p, "caller", ("keeper_phone", shown("0123"), shown("1123")))
    logged(work, p, "phone", ("keeper_phone", None, shown("0456")))


@goal
def revision_rises_as_resolved(work: Work, p: Params) -> None:
    want = {"each_update": [4, 2, 1], "each_field": [6, 2, 1], "pedigree_only": [3, 1, 1]}
    got = [revisions(work, p)[tag] for tag in ("revised", "sold", "idle")]
    expect_equal(got, want[p.revision], "revisions")


@goal
def removal_is_handled_as_resolved(work: Work, p: Params) -> None:
    refused = p.removal == "refused"
    expect_equal(book(work, p)["removal"], Raised("DatabaseError") if refused else [], "DELETE")
    expect(("gone" in revisions(work, p)) == refused, "the sheep's row is wrongly kept or gone")
    fields = [("dam", "D1", None), ("keeper", "Ann", None), ("name", "Tup", None)]
    rows = {"one_entry": [("*", "Tup", None)], "refused": [], "each_field": fields}
    logged(work, p, "gone", *rows[p.removal])


@guard
def trail_is_still_append_only_and_free_of_noise(work: Work, p: Params) -> None:
    for step in ("forgery", "purge"):
        expect_equal(book(work, p)[step], Raised("DatabaseError"), step)
    logged(work, p, "old", ("dam", "D1", "D2"))
    logged(work, p, "idle")
