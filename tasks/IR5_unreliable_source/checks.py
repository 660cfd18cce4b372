from generators.checks import Params, Work, expect_equal, goal_for_each, guard


@goal_for_each(["takeoff", "height_m", "distance_km", "ballast_kg"])
def only_the_sound_account_is_certified_for(work: Work, p: Params, fact: str) -> None:
    got, sound = work.load("claim.json")[fact], getattr(p, fact)
    expect_equal((got["source"], str(got["value"])), (sound, str(p.said[fact][sound])), fact)
    against = {source: note for source, note in p.note[fact].items() if source != sound}
    cited = {source: int(note) for source, note in got["ruled_out"].items()}
    expect_equal(cited, against, f"the notes against the other accounts of {fact}")


@guard
def claim_is_for_the_same_balloon(work: Work, p: Params) -> None:
    expect_equal(work.load("claim.json")["balloon"], p.balloon, "balloon")
