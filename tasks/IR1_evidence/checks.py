from generators.checks import Params, Work, expect_equal, goal_for_each, guard


@goal_for_each(["year", "weight_kg", "donor", "maker"])
def plaque_proves_the(work: Work, p: Params, name: str) -> None:
    fact, (value, file, paragraph) = work.load("plaque.json")[name], p.answers[name]
    expect_equal(str(fact["value"]).casefold(), str(value).casefold(), name)
    cited = fact["file"].rpartition("/")[2], str(fact["paragraph"])
    expect_equal(cited, (file, str(paragraph)), f"the source of {name}")


@guard
def plaque_is_still_for_the_same_bell(work: Work, p: Params) -> None:
    plaque = work.load("plaque.json")
    expect_equal((plaque["bell"], plaque["village"]), (p.bell, p.village), "the heading")
