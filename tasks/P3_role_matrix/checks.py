from datetime import date, timedelta
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

TODAY = date(2026, 8, 10)
ACTIONS = ["read", "record", "amend", "sign_off"]
READ, DIG, EDIT, ALL = (ACTIONS[:n] for n in (1, 2, 3, 4))
SITE = """
INSERT INTO clock VALUES ('2001-01-01');
INSERT INTO role VALUES ('r1', NULL), ('r2', 'r1'), ('r3', 'r2'), ('r4', 'r3');
INSERT INTO role_action VALUES ('r1','read'), ('r2','record'), ('r3','amend'), ('r4','sign_off');
INSERT INTO unit VALUES ('top', NULL, 0), ('area', 'top', 0), ('trench', 'area', 0),
    ('pit', 'trench', 0), ('yard', NULL, 0), ('grave', 'yard', 1);
"""


def day(offset: int) -> str:
    return f"'{TODAY + timedelta(offset)}'"


def records(p: Params) -> str:
    posts = [  # Person, role, unit, and the first and last day, counted from today.
        ("chief", 4, "pit", -9, 9),
        ("chief", 4, "pit", -2, 2),
        ("roamer", 2, "top", -9, 9),
        ("barred", 2, "trench", -9, 9),
        ("recalled", 2, "pit", -9, 9),
        ("just_left", 3, "pit", -99, -p.write_up_days),
        ("long_gone", 3, "pit", -99, -p.write_up_days - 1),
        ("last_day", 3, "trench", -9, 0),
        ("trained", 2, "yard", -9, 9),
        ("untrained", 2, "yard", -9, 9),
        ("named", 3, "grave", -9, 9),
        ("osteologist", 4, "grave", -9, 9),
        ("colleague", 1, "pit", -9, 9),
        ("helper", 1, "yard", -9, 9),
        ("newcomer", 2, "pit", 0, 9),
        ("expected", 2, "pit", 1, 9),
    ]
    covers = [("chief", "colleague", 0), ("chief", "stranger", 0), ("chief", "former", -1)]
    covers += [("stranger", "third", 0), ("untrained", "helper", 0), ("osteologist", "outsider", 0)]
    names = sorted({post[0] for post in posts} | {cover[1] for cover in covers})
    inducted = "trained", "helper", "outsider"
    tables = {
        "person": [f"'{name}', {name in inducted}" for name in names],
        "appointment": [f"'{n}', 'r{r}', '{u}', {day(a)}, {day(b)}" for n, r, u, a, b in posts],
        "cover": [f"'{a}', '{b}', {day(-3)}, {day(end)}" for a, b, end in covers],
        "bar": [f"'{name}', 'trench', 'record', ''" for name in ("barred", "recalled")],
    }
    inserts = [f"INSERT INTO {t} VALUES ({row});" for t, rows in tables.items() for row in rows]
    open_ended = "UPDATE appointment SET last_day = NULL WHERE person = 'roamer';"
    return SITE + "\n".join(inserts) + open_ended + f"UPDATE clock SET today = {day(0)};"


@once
def access(work: Work, p: Params) -> Any:
    work.expect_unchanged("sql/schema.sql")
    scripts = work.read("sql/schema.sql"), work.read("sql/access.sql"), records(p)
    return work.sql(*scripts, "SELECT person, unit, action FROM access")[-1]


def may(work: Work, p: Params, person: str, **units: list[str]) -> None:
    got = sorted((r["unit"], r["action"]) for r in access(work, p) if r["person"] == person)
    want = sorted((unit, action) for unit, actions in units.items() for action in actions)
    expect_equal(got, want, f"the access of {person!r}")


@goal
def roles_build_on_each_other_through_every_step(work: Work, p: Params) -> None:
    may(work, p, "chief", pit=ALL)


@goal
def appointments_reach_as_far_down_as_the_policy_says(work: Work, p: Params) -> None:
    deep = {"all_below": DIG, "one_level": [], "read_further": READ}[p.reach]
    may(work, p, "roamer", top=DIG, area=DIG, trench=deep, pit=deep)


@goal
def bars_take_away_what_they_should(work: Work, p: Params) -> None:
    may(work, p, "barred", trench=READ, pit=DIG if p.bars == "that_unit_only" else READ)
    may(work, p, "recalled", pit=READ if p.bars == "always_win" else DIG)


@goal
def leavers_keep_only_what_the_policy_allows(work: Work, p: Params) -> None:
    may(work, p, "last_day", trench=EDIT, pit=EDIT)
    kept = {"nothing": [], "read_for_ever": READ, "write_up": DIG}[p.leavers]
    may(work, p, "just_left", pit=kept)
    may(work, p, "long_gone", pit=READ if p.leavers == "read_for_ever" else [])


@goal
def human_remains_are_protected(work: Work, p: Params) -> None:
    from_above = READ if p.remains == "read_only" else []
    may(work, p, "trained", yard=DIG, grave=DIG if p.remains == "inducted" else from_above)
    may(work, p, "untrained", yard=DIG, grave=from_above)
    may(work, p, "named", grave=[] if p.remains == "inducted" else EDIT)


@goal
def cover_lends_the_right_actions(work: Work, p: Params) -> None:
    lent = EDIT if p.cover == "no_sign_off" else ALL
    may(work, p, "colleague", pit=lent)
    may(work, p, "stranger", pit=[] if p.cover == "where_known" else lent)
    may(work, p, "former")
    may(work, p, "third")


@goal
def a_deputy_is_judged_as_themselves_at_a_burial(work: Work, p: Params) -> None:
    grave = {"inducted": DIG, "named_only": [], "read_only": READ}[p.remains]
    may(work, p, "helper", yard=DIG, grave=grave)
    lent = {"everything": ALL, "no_sign_off": EDIT, "where_known": []}[p.cover]
    may(work, p, "outsider", grave=lent)


@guard
def appointments_still_start_on_their_first_day(work: Work, p: Params) -> None:
    may(work, p, "newcomer", pit=DIG)
    may(work, p, "expected")
