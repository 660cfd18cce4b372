from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

SHORT, LONG = 20_000, 180_000  # No passivity can fall due in a short period.


batched = Batch("probes/piste.py:play", extra_keys=True)


def touches(*sides: str) -> str:
    return ", ".join(f"start +500, touch {side} +1000" for side in sides)


@goal
@batched
def bouts_are_won_on_points_and_on_time(rng: SeededRandom, p: Params) -> Cases:
    ms = rng.randint(2000, 9000)
    script = f"start, halt +{ms}, start +7000, halt +{ms}, {touches('left', 'both')}"
    want = {
        "state": "finished",
        "winner": "left",
        "score": [2, 1],
        "clock_ms": LONG - 2 * ms - 2000,
    }
    yield "on points", ((2, 1, LONG), script), want
    script = f"{touches('right')}, start, tick +{SHORT - 1000}"
    yield "a break", ((5, 2, SHORT), script), {"state": "break", "period": 2, "clock_ms": SHORT}
    script += f", start +60000, touch left +{SHORT}"
    yield "a touch too late", ((5, 2, SHORT), script), {"winner": "right", "score": [0, 1]}


@goal
@batched
def events_out_of_turn_are_treated_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    ms = rng.randint(1000, 9000)
    notes = [
        "touch while halted",
        "annul while halted",
        "start while fencing",
        "card while fencing",
    ]
    want = {
        "score": [0, 0],
        "cards": [0, 0],
        "clock_ms": SHORT - ms,
        "errors": 4 * (p.out_of_turn == "raise"),
        "notes": notes * (p.out_of_turn == "note"),
    }
    yield "four events", ((5, 1, SHORT), f"touch left, annul, start, start +{ms}, card left"), want


@goal
@batched
def double_touch_at_the_target_is_settled_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    first, other = rng.sample(["left", "right"], 2)
    script = touches(first, other, "both")
    want = {
        "score": [1, 1] if p.last_double == "annulled" else [2, 2],
        "winner": first if p.last_double == "first_scorer" else None,
    }
    yield "the double", ((2, 1, LONG), script), want | {"clock_ms": LONG - 3000}
    winner = {"annulled": other, "two_clear": None, "first_scorer": first}[p.last_double]
    yield "a touch more", ((2, 1, LONG), f"{script}, {touches(other)}"), {"winner": winner}


@goal
@batched
def cards_give_points_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    script = f"card right, card left, card left, card left, start, tick +{SHORT}"
    script += ", start, halt +9, card left, card left"
    points = {"every_later": 4, "every_second": 2, "per_period": 3}[p.cards]
    yield "five cards", ((9, 2, SHORT), script), {"score": [0, points], "cards": [5, 1]}
    yield "a winning card", ((1, 1, SHORT), "card right, card right"), {"winner": "left"}


@goal
@batched
def level_scores_at_time_are_settled_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    script = f"card left, {touches('both')}, start, tick +{SHORT + rng.randrange(9000)}"
    wants: dict[str, object] = {
        "overtime": {"state": "halted", "period": 2, "clock_ms": SHORT},
        "draw": {"winner": "draw"},
        "fewer_cards": {"winner": "right"},
    }
    yield "at time", ((9, 1, SHORT), script), wants[p.level]
    winner = {"overtime": "left", "draw": "draw", "fewer_cards": "right"}[p.level]
    yield "afterwards", ((9, 1, SHORT), f"{script}, {touches('both', 'left')}"), {"winner": winner}


@goal
@batched
def passivity_is_treated_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    ms = p.passive_seconds * 1000
    script = f"{touches('left', 'left')}, start, tick +{ms - 1}"
    yield "not yet", ((3, 2, LONG), script), {"state": "fencing"}
    want = {
        "state": "halted",
        "clock_ms": LONG - 2000 - ms,
        "score": [2, int(p.passivity == "point_each")],
    }
    if p.passivity == "next_period":
        want |= {"state": "break", "clock_ms": LONG}
    for wait in (1, rng.randint(2000, 900_000)):
        yield f"{wait} ms later", ((3, 2, LONG), f"{script}, tick +{wait}"), want


@goal
@batched
def touches_are_annulled_by_the_rules(rng: SeededRandom, p: Params) -> Cases:
    ms = rng.randint(2000, 9000)
    script = f"{touches('left')}, start, touch both +{ms}, tick +50, annul, annul"
    clock = LONG - 1000 - ms * (p.annul != "with_clock")
    yield "a double", ((5, 1, LONG), script), {"score": [1, 0], "clock_ms": clock}
    want = {"state": "halted", "winner": None} if p.annul == "reopens" else {"winner": "left"}
    yield "the winning touch", ((1, 1, LONG), f"{touches('left')}, annul"), want
    yield "after a card", ((5, 1, LONG), f"{touches('left')}, card left, annul"), {"score": [1, 0]}


@goal
@batched
def cards_across_a_break_decide_the_bout_at_time(rng: SeededRandom, p: Params) -> Cases:
    script = f"card left, card left, start, tick +{SHORT}, touch left, {touches('left')}, card left"
    level = {"overtime": None, "draw": "draw", "fewer_cards": "right"}[p.level]
    behind = p.cards == "every_later"
    want = {
        "score": [1, 1 + behind],
        "winner": "right" if behind else level,
        "errors": int(p.out_of_turn == "raise"),
    }
    yield "two periods", ((9, 2, SHORT), f"{script}, start, tick +{SHORT}"), want


@goal
@batched
def passivity_follows_an_annulled_touch(rng: SeededRandom, p: Params) -> Cases:
    ms, lost = p.passive_seconds * 1000, 1000 * (p.annul != "with_clock")
    script = f"{touches('left')}, annul, start, halt +{ms + rng.randrange(9000)}"
    state = "break" if p.passivity == "next_period" else "halted"
    want = {
        "score": [int(p.passivity == "point_each")] * 2,
        "clock_ms": LONG if state == "break" else LONG - lost - ms,
        "errors": int(p.out_of_turn == "raise"),
        "notes": [f"halt while {state}"] * (p.out_of_turn == "note"),
    }
    yield "a halt that comes too late", ((5, 2, LONG), script), want


@guard
@batched
def one_touch_is_still_shown(rng: SeededRandom, p: Params) -> Cases:
    yield "a touch", ((5, 1, LONG), touches("right")), {"score": [0, 1], "clock_ms": LONG - 1000}
