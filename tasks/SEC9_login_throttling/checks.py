from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/night.py:play")

HOME, PROXY, ON_AIR = "203.0.113.9", "10.0.0.1", 500_000


def guess(
    at: int, password: str = "wrong", name: str = "ann", peer: str = HOME, via: str = ""
) -> object:
    return at, name, password, peer, {"x-forwarded-for": via} if via else {}


def length(p: Params, number: int) -> int:
    return int(p.lock * {"doubling": 2 ** (number - 1), "fixed": 1, "linear": number}[p.growth])


@goal
@batched
def forged_headers_and_spellings_do_not_evade_the_lock(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(100, 9000)
    for name in ("ann", "nobody"):
        spellings = [name, name.upper(), f" {name}", f"{name}@radio.test"] * 2
        attempts = [
            guess(t, name=spelling, peer=PROXY, via=f"192.168.40.{n}, {HOME}, 10.0.1.{p.relay}")
            for n, spelling in enumerate(spellings[: p.tries])
        ]
        attempts += [guess(t, "right", "bob"), guess(t, "right", name, via="192.168.40.77")]
        yield f"guesses at {name}", (attempts,), [401] * p.tries + [200, f"wait {p.lock}"]
    attempts = [
        guess(t, peer=PROXY, via=via) for via in (f"198.51.100.1, {HOME}", f"{HOME}, junk", PROXY)
    ]
    yield (
        "the clients in the log",
        ([*attempts, guess(t, via="198.51.100.1")], True),
        [HOME, PROXY, PROXY, HOME],
    )


@goal
@batched
def failures_are_counted_in_the_specified_buckets(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(100, 9000)
    for first, second, shared in [
        (HOME, HOME, p.bucket),
        (HOME, "203.0.113.200", "name_and_network name_and_region"),
        ("2001:db8::1", "2001:db8::9:1", "name_and_network name_and_region"),
        (HOME, "198.51.100.9", "name_and_region"),
        (HOME, "192.168.41.5", ""),
    ]:
        attempts = [guess(t, peer=first)] * p.tries + [guess(t, "right", peer=second)]
        yield (
            f"{second} after {first}",
            (attempts,),
            [401] * p.tries + [f"wait {p.lock}" if p.bucket in shared else 200],
        )


@goal
@batched
def locks_grow_as_specified(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randint(100, 9000)
    attempts: list[object] = []
    want: list[object] = []
    for number in (1, 2, 3, 4):
        attempts += [guess(t)] * (p.tries + 1)
        want += [401] * p.tries + [f"wait {length(p, number)}"]
        t += length(p, number)
    yield "four locks", (attempts,), want


@goal
@batched
def attempts_during_a_lock_act_as_specified(rng: SeededRandom, p: Params) -> Cases:
    t, into = rng.randint(100, 9000), rng.randint(10, 90)
    for password in ("wrong", "right"):
        restarts = p.while_locked == "restart" or (
            p.while_locked == "restart_if_wrong" and password == "wrong"
        )
        left = p.lock if restarts else p.lock - into
        attempts = [guess(t)] * p.tries + [
            guess(t + into, password),
            guess(t + into + left, "right"),
        ]
        yield (
            f"a {password} password in the lock",
            (attempts,),
            [401] * p.tries + [f"wait {left}", 200],
        )


def after_success(p: Params) -> int:
    """How many failures it takes to lock, after a success at the last moment."""
    return int({"clear": p.tries, "forgive_one": 2, "keep_locks": 3}[p.success])


@goal
@batched
def success_forgives_as_specified(rng: SeededRandom, p: Params) -> Cases:
    t, more = rng.randint(100, 9000), after_success(p)
    attempts = [guess(t)] * (p.tries - 1) + [guess(t, "right")] + [guess(t)] * (more + 1)
    yield (
        "a success at the last try",
        (attempts,),
        [401] * (p.tries - 1) + [200] + [401] * more + [f"wait {p.lock}"],
    )


@goal
@batched
def presenter_on_air_is_treated_as_specified(rng: SeededRandom, p: Params) -> Cases:
    t = ON_AIR + rng.randint(100, 9000)
    tries = p.tries * (2 if p.on_air == "double_allowance" else 1)
    wait = 30 if p.on_air == "short_lock" else p.lock
    yield (
        "the presenter on air",
        ([guess(t, name="ANN")] * (tries + 1),),
        [401] * tries + [f"wait {wait}"],
    )
    yield (
        "another presenter",
        ([guess(t, name="bob")] * (p.tries + 1),),
        [401] * p.tries + [f"wait {p.lock}"],
    )


@goal
@batched
def history_carries_over_from_a_show(rng: SeededRandom, p: Params) -> Cases:
    tries = p.tries * (2 if p.on_air == "double_allowance" else 1)
    later = ON_AIR + 200_000
    attempts = [guess(ON_AIR)] * tries + [guess(later)] * (p.tries + 1)
    attempts += [guess(later + 9000, "right")] + [guess(later + 9000)] * (p.tries + 1)
    third = length(p, 3 if p.success == "keep_locks" else 1)
    want = (
        [401] * (tries + p.tries)
        + [f"wait {length(p, 2)}", 200]
        + [401] * p.tries
        + [f"wait {third}"]
    )
    yield "a lock on air, one off air, a success, another", (attempts,), want


@guard
@batched
def ordinary_sign_ins_work_and_are_logged(rng: SeededRandom, p: Params) -> Cases:
    attempts = [guess(5), guess(6, "right"), guess(7, "right", "nobody")]
    yield "a slip, a success, a stranger", (attempts,), [401, 200, 401]
    yield "the log", (attempts, True), [HOME] * 3
