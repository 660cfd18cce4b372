from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/notebook.py:read", extra_keys=True)


@goal
@batched
def plan_is_drawn_north_up_with_measure_2(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(3, 40)
    book = [f"a b {n}m 359 0 181", "b c 400cm 100grad 60 ; climb"]
    want = {"measure": 2, "bearings": [0, 90], "plan": [0, 0, 0, -n, 0, -n, 2, -n]}
    yield "a back bearing across north", book, want


@goal
@batched
def bare_lengths_get_the_agreed_unit(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 60)
    book = ["*trip one", "*tape ft", f"a b {n} 5 0", "b c 300cm 5 0", f"c d {n} 5 0"]
    book += ["*trip two", f"d e {n} 5 0"]
    feet = round(n * 0.3048, 4)
    first, third = {"metres": (n, n), "header": (feet, feet), "previous": (n, n / 100)}[
        p.bare_length
    ]
    yield "two trips", book, {"lengths": [first, 3, third, n]}


def circle(p: Params) -> int:
    return {"nato": 6400, "soviet": 6000, "swedish": 6300}[p.mil]


@goal
@batched
def mils_match_the_compass(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(500, 5900)
    yield f"{n}mil", [f"a b 4m {n}mil 0"], {"bearings": [round(n * 360 / circle(p), 4)]}


@goal
@batched
def bearings_outside_the_circle_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(1, 40)
    for values, wrapped, exact in [
        ("360 0", 0, True),
        ("180 0 400grad", 180, True),
        (f"{360 + n} 0", n, False),
        (f"-{n} 0", 360 - n, False),
    ]:
        good = p.past_north == "wrap" or (exact and p.past_north == "only_exact")
        want = {"bearings": [wrapped] * good, "bad_lines": [] if good else [1]}
        yield values, [f"a b 4m {values}"], want


@goal
@batched
def bad_lines_cost_the_agreed_shots(rng: SeededRandom, p: Params) -> Cases:
    ends = {"skip_line": "bdfg", "skip_trip": "g", "stop": "bg"}[p.bad_line]
    for bad in ("b c 4deg 10 0", "b c 4m 10", "b c 4m 10m 0", f"b c {rng.words(1)[0]} 10 0"):
        book = [
            "a b 1m 5 0",
            bad,
            "",
            "b d 1m 5 0",
            "d e ? 5 0",
            "d f 1m 5 0",
            "*trip",
            "a g 1m 5 0",
        ]
        yield bad, book, {"ends": list(ends), "bad_lines": [2, 5]}


@goal
@batched
def surveyed_length_is_rounded_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(5, 90)
    for cm, tenth in [(25, "232"), (35, "443"), (15, "221"), (68, "776"), (61, "666")]:
        digit = tenth[["half_even", "half_up", "down"].index(p.rounding)]
        book = [f"a b {n}.1m 5 0", f"b c {cm - 10}cm 5 0"]
        yield f"{n}.{cm} m", book, {"summary": f"2 shots, {n}.{digit} m"}


@goal
@batched
def full_circle_is_judged_in_the_compass_s_own_mils(rng: SeededRandom, p: Params) -> Cases:
    book = [f"a b 4m {circle(p)}mil 0", "*trip", f"a c 4m {circle(p) + 100}mil 0"]
    past = round(36000 / circle(p), 4)
    bearings = [0, past][: {"wrap": 2, "only_exact": 1, "refuse": 0}[p.past_north]]
    book += ["*trip", f"a d 4m {circle(p) // 4}mil 0"]
    yield "at and past north", book, {"bearings": [*bearings, 90]}


@guard
def libraries_are_not_edited(work: Work, p: Params) -> None:
    work.expect_unchanged(
        "third_party/measure-2.1/measure.py", "third_party/planview-0.9/planview.py"
    )
