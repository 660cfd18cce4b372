from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

PLENTY = 10**7
FAIL = {"ok": False}


batched = Batch("probes/farm.js:play", extra_keys=True)


def step(name: str, rate: int, needs: str = "", **more: object) -> dict[str, object]:
    """An hour long, which every way of billing prices alike."""
    return {"id": name, "minutes": 60, "rate": rate, "needs": list(needs), **more}


def statuses(text: str) -> dict[str, str]:
    return dict(zip("abcdef", text.split(), strict=False))


@goal
@batched
def shared_needs_load_and_failures_block_what_follows(rng: SeededRandom, p: Params) -> Cases:
    rate = rng.randint(20, 90)
    steps = [step("d", rate, "bc"), step("c", rate, "ab"), step("b", rate, "a"), step("a", rate)]
    yield "a diamond", (PLENTY, steps), {"jobs": "abcd", "spent": 240 * rate}
    steps[2]["attempts"] = 2
    want = {"jobs": "abb", "steps": statuses("done failed blocked blocked")}
    yield "attempts used up", (PLENTY, steps, {"b": [FAIL, FAIL]}), want


@goal
@batched
def minutes_are_billed_as_the_farm_does(rng: SeededRandom, p: Params) -> Cases:
    rate, block = rng.randint(20, 90), p.block
    billed = {"minute": [4, 61], "blocks": [block, 60 + block], "minimum": [block, 61]}[p.billing]
    script = {"a": [{"minutes": 3.2}], "b": [{"minutes": 60.1}]}
    want = {"charges": [minutes * rate for minutes in billed]}
    yield "odd minutes", (PLENTY, [step("a", rate), step("b", rate, "a")], script), want


@goal
@batched
def ready_steps_are_picked_in_the_right_order(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 50)
    steps = [step("e", n + 1, "d"), step("a", n + 5), step("b", n), step("c", n), step("d", n + 9)]
    jobs = {"listed": "abcde", "cheapest": "bcade", "most_needed": "deabc"}[p.pick]
    yield "four ready", (PLENTY, steps), {"jobs": jobs}


@goal
@batched
def optional_steps_leave_the_right_reserve(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 9)
    steps = [step("a", 4 * n), step("b", 5 * n, "a", optional=True), step("c", 6 * n, "ab")]
    enough = {"own_quote": 540 * n, "protect_required": 900 * n, "keep_tenth": 600 * n}[p.optional]
    yield "just enough", (enough, steps), {"b": "done"}
    yield "a cent short", (enough - 1, steps), {"b": "skipped"}


@goal
@batched
def required_step_without_funds_is_treated_by_the_conditions(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(20, 90)
    steps = [step("c", n, "b"), step("b", n, "a"), step("a", n)]
    last = "done" if p.short == "overdraw" else "unfunded"
    yield (
        "an overrun",
        (180 * n, steps, {"a": [{"minutes": 120}]}),
        {"c": last, "jobs": "abc" if last == "done" else "ab"},
    )
    # Unless the cheapest goes first, the dear step does.
    steps = [step("a", 3 * n), step("b", n, "a"), step("c", n)]
    c = "blocked" if p.short == "halt" and p.pick != "cheapest" else "done"
    want = "done done done" if p.short == "overdraw" else f"unfunded blocked {c}"
    yield "a dear step", (120 * n, steps), {"steps": statuses(want)}
    steps = [step("a", n), step("b", n, "a"), step("c", n + 1)]
    want = {
        "halt": "unfunded blocked blocked",
        "pass_over": "unfunded blocked unfunded",
        "overdraw": "done done done",
    }[p.short]
    yield "no money", (1, steps), {"steps": statuses(want)}


@goal
@batched
def failed_attempts_are_charged_by_the_conditions(rng: SeededRandom, p: Params) -> Cases:
    rate = rng.randrange(21, 90, 2)
    steps = [step("a", rate, attempts=3), step("b", rate, "a", attempts=2)]
    full = 60 * rate
    first, second = {"full": (full, full), "free_once": (0, full), "half": (full // 2, full // 2)}[
        p.failure
    ]
    want = {"charges": [first, full, second, full], "steps": statuses("done done")}
    yield "two retries", (PLENTY, steps, {"a": [FAIL], "b": [FAIL]}), want


@goal
@batched
def steps_after_a_skipped_one_are_treated_by_the_conditions(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(20, 90)
    steps = [step("a", PLENTY, optional=True), step("b", n, "a"), step("c", n, "a", optional=True)]
    want = {"blocked": "blocked blocked", "run": "done done", "required_run": "done blocked"}
    yield "a skipped need", (PLENTY, steps), {"steps": statuses("skipped " + want[p.orphans])}


@goal
@batched
def charges_of_failures_decide_what_can_follow(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 9)
    steps = [step("a", n, attempts=2), step("b", 9 * n, "a", optional=True)]
    spent = {"full": 120, "free_once": 60, "half": 90}[p.failure] * n
    needed = spent + 540 * n
    enough = -(-needed * 10 // 9) if p.optional == "keep_tenth" else needed
    yield "just enough", (enough, steps, {"a": [FAIL]}), {"b": "done", "spent": needed}
    yield "a cent short", (enough - 1, steps, {"a": [FAIL]}), {"b": "skipped", "spent": spent}


@guard
@batched
def broken_projects_are_still_refused(rng: SeededRandom, p: Params) -> Cases:
    for what, steps in [
        ("a cycle", [step("a", 1, "b"), step("b", 1, "a")]),
        ("an unknown need", [step("a", 1, "z")]),
        ("a repeated id", [step("a", 1)] * 2),
    ]:
        yield what, (PLENTY, steps), Raised("ProjectError")
