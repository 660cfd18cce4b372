from generators.checks import Params, Work, expect_equal, goal_for_each, guard

OBJECTS = ["bell", "logbook", "photograph", "medal"]


@goal_for_each(OBJECTS)
def right_vessel_is_proved_for_the(work: Work, p: Params, thing: str) -> None:
    rows = [row for row in work.load("objects.csv") if row["object"] == thing]
    got = [[int(row["official_number"]), row["slip"].strip()] for row in rows]
    expect_equal(got, [p.answers[thing]], f"the {thing}")


@guard
def accession_numbers_are_kept(work: Work, p: Params) -> None:
    got = {row["object"]: row["accession"] for row in work.load("objects.csv")}
    expect_equal(got, {thing: f"{p.shelf}.{n}" for n, thing in enumerate(OBJECTS, 1)}, "objects")
