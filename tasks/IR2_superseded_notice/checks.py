from generators.checks import Params, Work, expect_equal, goal_for_each, guard


@goal_for_each(["depth", "channel", "clearance", "speed"])
def card_cites_the_notice_in_force_for(work: Work, p: Params, key: str) -> None:
    entry = work.load("card.yaml")[key]
    got = {field: float(entry[field]) for field in ("value", "notice")}
    expect_equal(got, p.answers[key], key, within=1e-6)


@guard
def card_is_for_the_same_passage(work: Work, p: Params) -> None:
    card = work.load("card.yaml")
    expect_equal([card["vessel"], card["port"]], [p.vessel, p.port], "vessel and port")
