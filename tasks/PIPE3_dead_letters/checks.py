from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/shift.py:play", extra_keys=True)

ONCE, SLOWLY = [100, 101], [0, 200_000, 10_000]  # When the worker drains, as for `range`.


def waits(p: Params) -> list[int]:
    steps = {"doubling": [1, 2, 4, 8, 16], "linear": [1, 2, 3, 4, 5], "steady": [1] * 5}
    return [p.base * step for step in steps[p.backoff]]


def retry_times(p: Params, count: int) -> list[int]:
    return [sum(waits(p)[:n]) for n in range(count)]


@goal
@batched
def a_waiting_job_holds_back_its_own_book_only(rng: SeededRandom, p: Params) -> Cases:
    case = ["a1", "b1", "a2", "b2"], {"a1": ["jam"]}
    yield "one drain", (*case, ONCE), {"tried": ["a1", "b1", "b2"], "pending": ["a1", "a2"]}
    yield "later drains", (*case, SLOWLY), {"tried": ["a1", "b1", "b2", "a1", "a2"], "embossed": 4}


@goal
@batched
def retries_wait_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    jams = ["jam"] * (p.attempts - 1)
    want = {"times": retry_times(p, p.attempts), "embossed": 1}
    yield "jams, then a success", (["a1"], {"a1": jams}, [0, 3000]), want


@goal
@batched
def a_job_dies_after_its_last_attempt(rng: SeededRandom, p: Params) -> Cases:
    want = {"tried": ["a1"] * p.attempts, "dead": [["a1", "exhausted"]], "pending": []}
    yield "endless jams", (["a1"], {"a1": ["jam"] * 30}, SLOWLY), want
    want = {"tried": ["a1"], "dead": [["a1", "bad_source"]], "pending": []}
    yield "a bad source", (["a1"], {"a1": ["bad"]}, ONCE), want


@goal
@batched
def busy_embosser_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    for after in (7, rng.randint(200, 400)):
        wait = {"counts": p.base, "free": after, "longer_wait": max(after, p.base)}[p.busy]
        yield f"busy for {after} s", (["a1"], {"a1": [after]}, [0, 500]), {"times": [0, wait]}
    dead = [] if p.busy == "free" else [["a1", "exhausted"]]
    yield "busy nine times", (["a1"], {"a1": [5] * 9}, SLOWLY), {"dead": dead, "pending": []}


@goal
@batched
def unreadable_messages_go_where_agreed(rng: SeededRandom, p: Params) -> Cases:
    yield (
        "a torn body",
        (["a1?", "b1"], {}, ONCE),
        {
            "tried": ["b1"],
            "pending": [],
            "dead": [["a1?", "unreadable"]] if p.unreadable == "dead_letter" else [],
            "quarantined": ["a1?"] if p.unreadable == "quarantine" else [],
        },
    )


@goal
@batched
def the_rest_of_a_dead_book_is_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    rest = ["a2", "a3"]
    died = [[name, "book_incomplete"] for name in rest if p.followers == "die_too"]
    yield (
        "a bad first volume",
        (["a1", "b1", *rest], {"a1": ["bad"]}, SLOWLY),
        {
            "tried": ["a1", "b1", *(rest if p.followers == "carry_on" else [])],
            "dead": [["a1", "bad_source"], *died],
            "pending": rest if p.followers == "stay_queued" else [],
        },
    )


@goal
@batched
def late_jobs_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    case = ["a1", "b1", "c1"], {"b1": ["jam"]}, ONCE, {"a1": 99, "b1": 0, "c1": 100}
    dead = {"dead_letter": ["a1", "b1"], "one_try": ["b1"], "mark_late": []}[p.expired]
    yield (
        "two late jobs and one just in time",
        case,
        {
            "tried": ["c1"] if p.expired == "dead_letter" else ["a1", "b1", "c1"],
            "dead": [[name, "expired"] for name in dead],
            "rushed": ["a1", "b1"] if p.expired == "mark_late" else [],
        },
    )


@goal
@batched
def an_exhausted_job_takes_its_book_into_account(rng: SeededRandom, p: Params) -> Cases:
    tried = ["a1"] * p.attempts + ["a2"] * (p.followers == "carry_on")
    pending = ["a2"] if p.followers == "stay_queued" else []
    yield (
        "endless jams",
        (["a1", "a2"], {"a1": ["jam"] * 30}, SLOWLY),
        {"tried": tried, "pending": pending},
    )


@guard
@batched
def our_own_bugs_escape_and_lose_nothing(rng: SeededRandom, p: Params) -> Cases:
    want = {"embossed": "the bug escaped", "pending": ["b1"], "dead": []}
    yield "a bug", (["a1", "b1"], {"b1": ["bug"]}, ONCE), want
