from fractions import Fraction
from math import floor, prod

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

HALF, QUARTER, FIFTH = Fraction(1, 2), Fraction(1, 4), Fraction(1, 5)


batched = Batch("probes/office.py:pay", extra_keys=True)


def span(start: int, minutes: int) -> str:
    return "-".join(f"{at // 60 % 24:02}:{at % 60:02}" for at in (start, start + minutes))


def paid(p: Params, **lines: Fraction | int) -> dict[str, object]:
    """Each line is a share of the call fee."""
    cents = {name: floor(p.call_fee * share + HALF) for name, share in lines.items() if share}
    return {"lines": cents}


def stacked(p: Params, *shares: Fraction) -> Fraction:
    ways = {
        "added": sum(shares),
        "compounded": prod(1 + s for s in shares) - 1,
        "highest": max(shares),
    }
    return Fraction(ways[p.stacking])


@goal
@batched
def sessions_past_midnight_and_leaders_are_paid(rng: SeededRandom, p: Params) -> Cases:
    want = {"heading": "  2025-04-15 T (3 h 30)", "overtime": p.call_fee // 4}
    yield "past midnight", ("22:00-01:30", {}, {}), want
    want = {"lines": {"call": p.call_fee, "premium": p.call_fee // 5, "porterage": 900}}
    yield (
        "a leader",
        (span(600, rng.randint(30, 180)), {"leader": True, "instruments": ["cello"]}, {}),
        want,
    )


@goal
@batched
def breaks_are_paid_by_the_agreement(rng: SeededRandom, p: Params) -> Cases:
    start = rng.randint(480, 700)
    breaks = [span(start + 60, 30), span(start + 150, 20), span(start + 200, 21)]
    units = {"unpaid": 1, "short_paid": 3, "first_paid": 3}[p.breaks]
    yield (
        "three breaks",
        (span(start, 266), {}, {"breaks": breaks}),
        paid(p, call=1, overtime=Fraction(units, 8)),
    )
    units = 4 if p.breaks == "first_paid" else 2
    yield (
        "one break",
        (span(start, 240), {}, {"breaks": breaks[:1]}),
        paid(p, call=1, overtime=Fraction(units, 8)),
    )


@goal
@batched
def overtime_is_paid_by_the_agreement(rng: SeededRandom, p: Params) -> Cases:
    for overrun, eighths in [
        (0, 0),
        (10, int(p.overtime != "after_grace")),
        (11, 1),
        (60, 4),
        (61, 8 if p.overtime == "second_call" else 5),
        (181, 16 if p.overtime == "second_call" else 13),
    ]:
        hours = span(rng.randint(400, 700), 180 + overrun)
        yield hours, (hours, {}, {}), paid(p, call=1, overtime=Fraction(eighths, 8))


def doubled(p: Params) -> Fraction:
    return Fraction({"flat_each": 75, "tapering": 45, "by_family": 25}[p.doubling], 100)


DOUBLER = ["flute", "piccolo", "clarinet", "alto sax"]


@goal
@batched
def doubling_is_paid_by_the_agreement(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "four instruments",
        ("10:00-13:00", {"instruments": rng.sample(DOUBLER, 4)}, {}),
        paid(p, call=1, premium=doubled(p)),
    )


def at_night(p: Params, dark: int, minutes: int) -> Fraction:
    if p.night == "minutes":
        return HALF * dark / minutes
    return HALF * (dark > 0 if p.night == "whole_if_any" else 2 * dark > minutes)


@goal
@batched
def night_work_is_paid_by_the_agreement(rng: SeededRandom, p: Params) -> Cases:
    dusk = p.night_from * 60
    for start, dark in [(dusk - 140, 0), (dusk - 70, 70), (dusk - 69, 71), (337, 23), (1380, 140)]:
        yield (
            span(start, 140),
            (span(start, 140), {}, {}),
            paid(p, call=1, premium=at_night(p, dark, 140)),
        )


@goal
@batched
def premiums_stack_by_the_agreement(rng: SeededRandom, p: Params) -> Cases:
    player = {"instruments": ["flute", "trumpet"], "leader": True}
    hours = span(rng.randint(0, 100), 210)
    premium = stacked(p, QUARTER, HALF, FIFTH) * (1 + QUARTER)
    yield "all three", (hours, player, {}), paid(p, call=1, overtime=QUARTER, premium=premium)


@goal
@batched
def cancellations_are_paid_by_the_agreement(rng: SeededRandom, p: Params) -> Cases:
    for day, halves, working_halves in [(14, 2, 2), (12, 1, 2), (9, 1, 1), (8, 0, 1), (4, 0, 0)]:
        share = HALF * (working_halves if p.cancelled == "working_days" else halves)
        for rebooked in (False, True):
            more = {"cancelled_on": f"2025-04-{day:02}", "rebooked": rebooked}
            owed = share / 2 if rebooked and p.cancelled == "unless_rebooked" else share
            yield (
                str(more),
                ("19:00-23:30", {"instruments": ["harp"]}, more),
                paid(p, cancellation=owed),
            )


@goal
@batched
def doubling_and_an_evening_overrun_combine(rng: SeededRandom, p: Params) -> Cases:
    hours = span(p.night_from * 60 - 150, 225)
    premium = stacked(p, doubled(p), at_night(p, 75, 225), FIFTH) * Fraction(11, 8)
    yield (
        hours,
        (hours, {"instruments": DOUBLER, "leader": True}, {}),
        paid(p, call=1, overtime=Fraction(3, 8), premium=premium),
    )


@guard
@batched
def plain_call_is_paid_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "a harp",
        ("10:00-12:00", {"instruments": ["harp"]}, {}),
        {"lines": {"call": p.call_fee, "porterage": 6500}},
    )
