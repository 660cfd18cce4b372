from generators.checks import Params, Work, expect_equal, goal_for_each, guard


@goal_for_each(["tour", "doubling", "porterage", "streaming", "concert"])
def rate_and_clause_are_those_in_force_for(work: Work, p: Params, kind: str) -> None:
    rows = work.load("rulings.csv")
    for answer in (answer for answer in p.answers if answer["kind"] == kind):
        own = [row for row in rows if row["claim"] == answer["claim"]]
        got = [(float(row["rate"]), row["clause"].strip()) for row in own]
        expect_equal(got, [(answer["rate"], answer["clause"])], answer["claim"])


@guard
def claims_are_not_altered(work: Work, p: Params) -> None:
    work.expect_unchanged("claims.csv")
