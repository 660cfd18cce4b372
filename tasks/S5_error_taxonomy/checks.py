from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

SENT = "SENT 1"


batched = Batch("probes/sky.py:play", extra_keys=True)


def errors(*codes: int) -> list[str]:
    return [f"ERROR {code}" for code in codes]


def raises(
    reply: str, kind: str, code: int | None, verb: str = "SEND"
) -> tuple[str, object, object]:
    return f"{reply} to {verb}", ("send", {verb: [reply]}), {"outcome": [kind, code]}


@goal
@batched
def listed_codes_have_types_and_bugs_come_out(rng: SeededRandom, p: Params) -> Cases:
    for kind, codes in [
        ("Transient", (13, 18, 32, 35)),
        ("Permanent", (12, 14)),
        ("NeedsOperator", (1, 15, 16)),
    ]:
        for code in codes:
            yield raises(f"ERROR {code}", kind, code, rng.choice(["LOAD", "SEND"]))
    yield raises("timeout", "Transient", None, "LOAD")
    yield (
        "a long message",
        ("deliver", {}, ["é" * p.limit]),
        {"outcome": ["Permanent", None], "waits": []},
    )
    want = {"outcome": "KeyError", "waits": [], "sent": "a", "waiting": "bc"}
    yield "a bug", ("flush", {"SEND": [SENT, "bug"]}, list("abc")), want


@goal
@batched
def unlisted_codes_get_the_right_type(rng: SeededRandom, p: Params) -> Cases:
    for code in (11, 29, 30, 49, rng.randint(100, 199)):
        ranged = "Transient" if 30 <= code <= 49 else "NeedsOperator"
        yield raises(
            f"ERROR {code}", ranged if p.unlisted == "by_range" else p.unlisted.title(), code
        )


@goal
@batched
def the_right_one_of_several_errors_decides(rng: SeededRandom, p: Params) -> Cases:
    kind, code = {
        "first": ("Transient", 18),
        "last": ("Permanent", 14),
        "gravest": ("NeedsOperator", 16),
    }[p.several]
    yield raises(";".join(errors(18, 12, 16, 1, 14)), kind, code)


@goal
@batched
def silence_after_send_is_handled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    yield raises("timeout", "Transient", None, "LOAD")  # The old code already retries silence.
    n = rng.randint(2, 900)
    replies = {"SEND": ["timeout"], "LAST": [f"SENT {n}"]}
    outcome, waits = {
        "retry": (1, [20]),
        "unconfirmed": (["Unconfirmed", None], []),
        "ask": (n, []),
    }[p.silence]
    yield "it had left", ("deliver", replies), {"outcome": outcome, "waits": waits}
    unsure = p.silence == "unconfirmed"
    for last in ("NONE", "timeout", "ERROR 15"):
        want = {"sent": "b" if unsure else "ab", "dead": "a" * unsure}
        yield (
            f"LAST gives {last}",
            ("flush", {"SEND": ["timeout"], "LAST": [last]}, list("ab")),
            want,
        )


@goal
@batched
def used_up_attempts_raise_the_right_error(rng: SeededRandom, p: Params) -> Cases:
    replies = errors(13, *[32] * (p.attempts - 2), 35)
    outcome = {"last": ["Transient", 35], "first": ["Transient", 13], "gave_up": ["GaveUp", 35]}[
        p.exhausted
    ]
    waits = [20 * 2**n for n in range(p.attempts - 1)]
    yield "all attempts", ("deliver", {"SEND": replies}), {"outcome": outcome, "waits": waits}
    yield (
        "in the outbox",
        ("flush", {"SEND": [SENT, *replies]}, list("abc")),
        {"outcome": 1, "waiting": "bc"},
    )


@goal
@batched
def flush_goes_on_as_agreed_when_an_operator_is_needed(rng: SeededRandom, p: Params) -> Cases:
    code = rng.choice([15, 16])
    sent, waiting = {"stop": ("a", "bcDe"), "skip": ("acDe", "b"), "urgent_only": ("aD", "bce")}[
        p.operator
    ]
    want = {"outcome": len(sent), "sent": sent, "waiting": waiting, "alarm": code}
    yield "five messages", ("flush", {"SEND": [SENT, *errors(code)]}, list("abcDe")), want


@goal
@batched
def rejected_messages_go_to_the_right_place(rng: SeededRandom, p: Params) -> Cases:
    replies = {"SEND": [*errors(rng.choice([12, 14])), SENT, *errors(*[32] * p.attempts)]}
    want = {
        "sent": "b",
        "dead": "a" * (p.rejected == "dead_letter"),
        "waiting": "ca" if p.rejected == "to_back" else "c",
    }
    yield "a rejection, then bad sky", ("flush", replies, list("abc")), want


@guard
@batched
def healthy_sends_still_work(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "a retry",
        ("flush", {"SEND": errors(32, 35)}, list("ab")),
        {"outcome": 2, "waits": [20, 40]},
    )
