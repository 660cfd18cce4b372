from generators.checks import Params, Work, expect_equal, goal, goal_for_each, guard

DOGS = {
    "ran_five_times": "busy",
    "ran_in_a_small_field": "small_field",
    "won_an_appeal": "appeal",
    "ran_before_its_breeder": "own_judge",
    "was_sold": "sold",
    "lost_an_appeal": "plain",
}


@goal_for_each(DOGS)
def runs_are_right_for_the_dog_that(work: Work, p: Params, story: str) -> None:
    name = p.dog[DOGS[story]]
    expect_equal(work.load("ranking.json")["runs"][name], p.runs[name], f"the runs of {name}")


@goal
def ranking_rests_on_the_right_totals(work: Work, p: Params) -> None:
    ranking = work.load("ranking.json")
    got = [(name, sum(ranking["runs"][name].values())) for name in ranking["order"]]
    expect_equal(got, [(name, sum(p.runs[name].values())) for name in p.order], "the ranking")


@guard
def notice_is_for_the_same_society_and_shortlist(work: Work, p: Params) -> None:
    ranking = work.load("ranking.json")
    expect_equal([ranking["society"], sorted(ranking["runs"])], [p.county, p.shortlist])
