from datetime import date, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

Step = tuple[str, object]  # A statement, and its rows or whether it is taken.


batched = Batch("probes/registry.py:play")


def pony(n: int, sex: str, born: object, taken: bool = True, **more: object) -> Step:
    row = {"id": n, "name": f"P{n}", "sex": sex, "born_on": str(born), "breeder_id": 1} | more
    return f"INSERT INTO ponies ({', '.join(row)}) VALUES {tuple(row.values())}", taken


def sale(n: int, stud: int, sold: int, recorded: int, signed: int) -> Step:
    row = n, stud, f"{sold}-06-01", f"{recorded}-06-01", signed
    return f"INSERT INTO transfers VALUES (NULL, {str(row)[1:]}", True


def story(what: str, *steps: Step) -> tuple[str, object, object]:
    return what, [statement for statement, _ in steps], [want for _, want in steps]


def pair(**more: Any) -> list[Step]:
    return [pony(1, "M", "2000-05-01", **more), pony(2, "F", "2000-05-01")]


@goal
@batched
def parents_are_possible_and_totals_are_right(rng: SeededRandom, p: Params) -> Cases:
    day = rng.day()
    yield story(
        "parents",
        *pair(),
        pony(3, "F", day, False, sire_id=2),
        pony(3, "F", day, False, dam_id=1),
        pony(3, "F", "2000-05-01", False, dam_id=2),
        pony(3, "F", day, False, died_on="2020-01-01"),
        pony(3, "F", day, sire_id=1, dam_id=2),
        ("UPDATE ponies SET dam_id = 3 WHERE id = 3", False),
        ("UPDATE ponies SET born_on = '1999-01-01' WHERE id = 3", False),
        ("UPDATE ponies SET died_on = '2030-01-01' WHERE id = 3", True),
        sale(1, 1, 2005, 2005, 1),
        sale(1, 1, 2006, 2006, 1),
        sale(2, 2, 2005, 2005, 0),
        ("SELECT * FROM stud_totals ORDER BY 1", [[1, 3, 2], [2, 0, 1], [3, 0, 0], [4, 0, 0]]),
    )


@goal
@batched
def names_are_unique_in_the_right_scope(rng: SeededRandom, p: Params) -> Cases:
    name, day = rng.words(1)[0], rng.day()
    yield story(
        "names",
        pony(1, "F", day, name=name),
        pony(2, "F", day, False, name=name.upper()),
        pony(3, "M", day, p.names == "stud", name=name, breeder_id=2),
        pony(4, "F", "1990-01-01", died_on="2010-01-01"),
        pony(5, "F", day),
        ("UPDATE ponies SET name = 'p4' WHERE id = 5", p.names == "living"),
    )


@goal
@batched
def dead_parents_limit_the_birth(rng: SeededRandom, p: Params) -> Cases:
    died = rng.day()
    last, late = died + timedelta(365), died + timedelta(366)
    yield story(
        "dead parents",
        *pair(died_on=str(died)),
        pony(3, "F", last, sire_id=1),
        pony(4, "F", late, p.dead_sire == "any_time", sire_id=1),
        pony(5, "F", late, p.dead_sire != "gestation", sire_id=1, method="insemination"),
        (f"UPDATE ponies SET died_on = '{died}' WHERE id = 2", True),
        pony(6, "F", died + timedelta(1), False, dam_id=2),
        pony(6, "F", died, dam_id=2),
    )


@goal
@batched
def foalings_are_spaced_by_the_model(rng: SeededRandom, p: Params) -> Cases:
    day, yearly = date(rng.randint(2010, 2020), 1, 5), p.foalings == "one_a_year"
    for days, method, taken in [
        (0, "natural", True),
        (p.gap, "natural", not yearly),
        (1 - p.gap, "natural", yearly),
        (40, "natural", False),
        (40, "embryo", p.foalings == "gap_but_embryos"),
    ]:
        second = pony(4, "M", day + timedelta(days), taken, dam_id=2, method=method)
        yield story(f"{days} days on, {method}", *pair(), pony(3, "F", day, dam_id=2), second)


@goal
@batched
def deleting_follows_the_model(rng: SeededRandom, p: Params) -> Cases:
    rows = {
        "refuse": [[1, None, 0], [3, 1, 0]],
        "unlink": [[3, None, 0]],
        "withdraw": [[1, None, 1], [3, 1, 0]],
    }
    yield story(
        "deletions",
        *pair(),
        pony(3, "F", rng.day(), sire_id=1),
        sale(1, 2, 2005, 2005, 1),
        sale(2, 2, 2005, 2005, 1),
        ("DELETE FROM ponies WHERE id = 2", True),
        ("DELETE FROM ponies WHERE id = 1", p.deleting != "refuse"),
        ("SELECT id, sire_id, withdrawn FROM ponies ORDER BY 1", rows[p.deleting]),
        ("SELECT pony_id FROM transfers", [] if p.deleting == "unlink" else [[1]]),
    )


@goal
@batched
def sections_follow_the_pedigree(rng: SeededRandom, p: Params) -> Cases:
    main = {
        "both_parents": {1, 2, 3, 4, 5},
        "dam_line": {1, 2, 3, 4, 5, 6},
        "graded_up": {1, 2, 3, 4, 5, 9, 10},
    }[p.section]
    rows = [[n, "main" if n in main else "annex"] for n in range(1, 11)]
    yield story(
        "ten ponies",
        *pair(foundation=1),
        ("UPDATE ponies SET foundation = 1", True),
        pony(5, "F", "2004-05-01", sire_id=1, dam_id=2),
        pony(4, "F", "2008-05-01", sire_id=1, dam_id=5),
        pony(3, "M", "2012-05-01", sire_id=1, dam_id=4),
        pony(6, "M", "2014-05-01", dam_id=4),
        pony(7, "F", "2004-05-01"),
        pony(8, "F", "2008-05-01", sire_id=1, dam_id=7),
        pony(9, "F", "2016-05-01", sire_id=3, dam_id=8),
        pony(10, "M", rng.day(), sire_id=1, dam_id=9),
        ("SELECT pony_id, section FROM sections ORDER BY 1", rows),
    )


@goal
@batched
def keepers_come_from_the_deciding_transfer(rng: SeededRandom, p: Params) -> Cases:
    y, stud = (
        rng.randint(2005, 2015),
        {"sold_on": 2, "recorded_on": 3, "countersigned": 4}[p.keeper],
    )
    yield story(
        "keepers",
        *pair(),
        pony(3, "F", "2001-01-01"),
        pony(4, "F", "2001-01-01", died_on="2009-01-01"),
        sale(1, 2, y + 2, y + 2, 0),
        sale(1, 3, y, y + 5, 1),
        sale(1, 4, y + 1, y + 1, 1),
        sale(2, 4, y, y, 1),
        sale(2, 3, y, y, 1),
        ("SELECT pony_id, stud_id FROM keepers ORDER BY 1", [[1, stud], [2, 3], [3, 1]]),
    )


@guard
def tables_are_unchanged(work: Work, p: Params) -> None:
    work.expect_unchanged("db/10_tables.sql")
