from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/programmer.js:ask")


def lets_in(notation: str, versions: list[str], wanted: list[str]) -> tuple[str, object, object]:
    return notation, ("filter", notation, versions), wanted


def series(rng: SeededRandom) -> tuple[int, list[str]]:
    """A first number, and six rising versions about it."""
    n = rng.randint(2, 40)
    return n, [f"{n}.1.9", f"{n}.2", f"{n}.2.7", f"{n}.10", f"{n}.10.1", f"{n + 1}"]


@goal
@batched
def comparisons_and_negation_use_whole_numbers(rng: SeededRandom, p: Params) -> Cases:
    n, v = series(rng)
    yield lets_in(f" > {n}.2.0 , ! ={n}.10 ", v, [v[2], *v[4:]])
    yield lets_in(f"<{n}.2|>={n}.10.1", v, [v[0], *v[4:]])
    for bad in (">=0 | ", ">=0 | >1.2.3.4", "<0, 1..", "!!=1", "=1.2a"):
        yield bad, ("filter", bad, v), Raised("NotationError")


@goal
@batched
def bare_version_matches_by_the_notation(rng: SeededRandom, p: Params) -> Cases:
    n, v = series(rng)
    yield lets_in(f"{n}.2", v, v[1 : {"prefix": 3, "exact": 2, "at_least": 5}[p.bare]])
    yield lets_in(f"{n}.1", v, v[: {"prefix": 1, "exact": 0, "at_least": 5}[p.bare]])


def span_end(p: Params) -> int:
    return {"through_prefix": 5, "inclusive": 4, "exclusive": 3}[p.span]


@goal
@batched
def span_ends_where_the_notation_says(rng: SeededRandom, p: Params) -> Cases:
    n, v = series(rng)
    yield lets_in(f"{n}.2..{n}.10", v, v[1 : span_end(p)])


@goal
@batched
def letters_are_ordered_by_the_notation(rng: SeededRandom, p: Params) -> Cases:
    n, _ = series(rng)
    for a, b, order in [
        ("2c", "2", {"before": -1, "after": 1, "same": 0}[p.letter]),
        ("2a", "2.0b", 0 if p.letter == "same" else -1),
        ("2z", "2.1", -1),
    ]:
        yield f"{n}.{a} against {n}.{b}", ("compare", f"{n}.{a}", f"{n}.{b}"), order


@goal
@batched
def and_and_or_bind_by_the_notation(rng: SeededRandom, p: Params) -> Cases:
    n, v = series(rng)
    yield lets_in(f"={v[0]} | >={n}.2, >{v[4]}", v, v[:1] * (p.binding == "and_first") + v[5:])
    yield lets_in(f"<{n}.2, >0 | ={v[5]}", v, v[:1] + v[5:] * (p.binding != "or_first"))


@goal
@batched
def firmware_is_chosen_as_advised(rng: SeededRandom, p: Params) -> Cases:
    n, v = series(rng)
    for installed, stay in [(v[2], 2), (f"{n}.3", 3), ("99", 4)]:
        chosen = v[{"highest": 4, "lowest": 1, "stay": stay}[p.choice]]
        yield (
            f"with {installed}",
            ("choose", [*rng.sample(v, 6), f"{n}.2.0"], f">={n}.2, <{n + 1}", installed),
            chosen,
        )


@goal
@batched
def negated_span_and_bare_version_combine(rng: SeededRandom, p: Params) -> Cases:
    n, v = series(rng)
    yield lets_in(f"!{n}.2 .. {n}.10", v, v[:1] + v[span_end(p) :])
    yield lets_in(f"!{n}.2", v, v[:1] + v[{"prefix": 3, "exact": 2, "at_least": 5}[p.bare] :])


@guard
@batched
def single_comparisons_still_work(rng: SeededRandom, p: Params) -> Cases:
    yield lets_in(">=4.2", ["4.1", "4.2", "5"], ["4.2", "5"])
    yield "no match", ("choose", ["1.0"], ">2", "1.0"), None
