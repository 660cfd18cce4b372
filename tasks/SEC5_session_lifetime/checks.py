from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/tablets.py:play")


Step = tuple[Any, ...]


def script(what: str, *steps: Step) -> tuple[str, tuple[Any, ...], Any]:
    """Each step ends with what it must give."""
    return what, ([step[:-1] for step in steps],), [step[-1] for step in steps]


def clerk_if(live: bool) -> str:
    return "clerk" if live else "refused"


def morning(rng: SeededRandom, p: Params) -> int:
    return int(p.hours * 3600 + rng.randint(1000, 2000))


@goal
@batched
def signing_out_ends_the_session(rng: SeededRandom, p: Params) -> Cases:
    t = morning(rng, p)
    yield script(
        "a token in use",
        (t, "in", "aX1", "ok"),
        (t, "mark", "aX1", "clerk"),
        (t, "out", "aX1", "ok"),
        (t, "mark", "aX1", "refused"),
        (t, "out", "aX1", "ok"),
    )


@goal
@batched
def idle_sessions_end(rng: SeededRandom, p: Params) -> Cases:
    t, idle = morning(rng, p), p.idle * 60
    counts = {
        "mark": True,
        "lookup": p.activity != "writes_only",
        "sync": p.activity == "every_request",
    }
    for kind, is_activity in counts.items():
        yield script(
            f"only a {kind} in between",
            (t, "in", "aX1", "ok"),
            (t + idle - 1, kind, "aX1", "clerk"),
            (t + idle, "mark", "aX1", clerk_if(is_activity)),
            (t + 2 * idle, "mark", "aX1", "refused"),
        )


@goal
@batched
def busy_sessions_end_at_their_longest_life(rng: SeededRandom, p: Params) -> Cases:
    t, life = morning(rng, p), p.hours * 3600
    end = {
        "from_sign_in": t + life,
        "from_last_password": t + 200 + life,
        "close_of_poll": 2 * life,
    }[p.absolute]
    busy = [(at, "mark", "aX2", "presiding") for at in [*range(t + 500, end, 500), end - 1]]
    yield script(
        "a long shift",
        (t, "in", "aX1", "ok"),
        (t + 200, "elevate", "aX1", "aX2", "ok"),
        *busy,
        (end, "mark", "aX2", "refused"),
    )


@goal
@batched
def number_of_sessions_is_capped(rng: SeededRandom, p: Params) -> Cases:
    t, labels = morning(rng, p), [f"a{device}1" for device in "XYZ"[: p.most]]
    full = [(t + n, "in", label, "ok") for n, label in enumerate([*labels, "bV1"])]
    ends = {"oldest": "aX1", "idlest": "aY1", "refuse": "aW1"}[p.crowding]
    after = [(t + 30, "mark", label, clerk_if(label != ends)) for label in [*labels, "aW1", "bV1"]]
    yield script(
        "one too many",
        *full,
        (t + 10, "mark", "aX1", "clerk"),
        (t + 20, "in", "aW1", "refused" if ends == "aW1" else "ok"),
        *after,
    )
    yield script("after the others have lapsed", *full, (t + 1200, "in", "aW1", "ok"))


@goal
@batched
def password_change_ends_the_right_sessions(rng: SeededRandom, p: Params) -> Cases:
    t = morning(rng, p)
    for other, stays in (
        ("aX2", p.password_change == "keep_device"),
        ("aY1", False),
        ("bY1", True),
    ):
        yield script(
            f"beside the session {other}",
            (t, "in", "aX1", "ok"),
            (t, "in", other, "ok"),
            (t, "mark", other, "clerk"),
            (t, "change", "aX1", "ok"),
            (t, "mark", other, clerk_if(stays)),
            (t, "mark", "aX1", clerk_if(p.password_change != "end_all")),
        )


@goal
@batched
def elevation_replaces_the_token(rng: SeededRandom, p: Params) -> Cases:
    t = morning(rng, p)
    for delay in (29, 30):
        old = clerk_if(p.old_token == "brief_clerk" and delay < 30)
        new = "refused" if p.old_token == "trips_alarm" else "presiding"
        yield script(
            f"the old token after {delay} s",
            (t, "in", "aX1", "ok"),
            (t, "elevate", "aX1", "aX2", "ok"),
            (t, "mark", "aX2", "presiding"),
            (t + delay, "mark", "aX1", old),
            (t + delay, "mark", "aX2", new),
        )


@guard
@batched
def devices_passwords_and_roles_still_bind(rng: SeededRandom, p: Params) -> Cases:
    t = morning(rng, p)
    yield script(
        "a clerk's attempts",
        (t, "in", "bX1", "guess", "refused"),
        (t, "in", "bX1", "ok"),
        (t, "mark", "bX1", "clerk"),
        (t, "elevate", "bX1", "bX2", "refused"),
        (t, "mark", "bX1", "Y", "refused"),
    )
