from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

USES = ["bed.till()", "bed.dig(feet=2)", "bed.DEEP"]
WORKS, GONE = [1, 60, 30], "RemovedError"


batched = Batch("probes/notebook.py:play", extra_keys=True)


@goal
@batched
def old_names_convert_and_warn_at_the_user_s_line(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 30)
    lines = [
        "bed.till()",
        f"bed.dig(feet={n})",
        "bed.dig(cm=5, rows=2)",
        "bed.DEEP",
        "bed.till.__doc__",
    ]
    names = [("till", "dig"), ("dig(feet)", "cm"), ("dig(rows)", "lines"), ("DEEP", "DEPTH")]
    texts = [f"{old} is deprecated and will go in 8.3: use {new}" for old, new in names]
    places = [f"user:{line}" for line in (1, 2, 3, 4)]
    yield (
        "each helper",
        lines,
        {"results": [1, 30 * n, 10, 30, "Turns the soil."], "places": places, "texts": texts},
    )


@goal
@batched
def warnings_repeat_as_the_policy_says(rng: SeededRandom, p: Params) -> Cases:
    lines = ["[bed.till(), bed.till()]", "bed.till()", "bed.DEEP"]
    numbers = {"always": "1123", "per_name": "13", "per_line": "123"}[p.often]
    yield "four uses", lines, {"places": [f"user:{n}" for n in numbers]}


@goal
@batched
def warnings_have_the_right_class(rng: SeededRandom, p: Params) -> Cases:
    for version, special in [
        ((7, 2), "pending_first"),
        ((7, rng.randint(3, 12)), ""),
        ((8, 0), "escalating"),
    ]:
        kind = (
            {"pending_first": "PendingDeprecation", "escalating": "Future"}[special]
            if p.category == special
            else "Deprecation"
        )
        yield f"in {version}", (USES, version), {"classes": [f"{kind}Warning"] * 3}


@goal
@batched
def old_and_new_keyword_together_follow_the_policy(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(2, 30)
    results = {
        "error": ["TypeError"] * 2,
        "new_wins": [30 * n, n],
        "if_equal": [30 * n, "TypeError"],
    }[p.both]
    yield (
        "both keywords",
        [f"bed.dig(feet={n}, cm={30 * n})", f"bed.dig(feet={n}, cm={n})"],
        {"results": results},
    )


@goal
@batched
def overdue_names_follow_the_policy(rng: SeededRandom, p: Params) -> Cases:
    for version, gone in [
        ((8, 2), False),
        ((8, 3), p.overdue == "removed"),
        ((9, 0), p.overdue != "still_works"),
    ]:
        yield f"in {version}", (USES, version), {"results": [GONE] * 3 if gone else WORKS}


@goal
@batched
def uses_inside_the_package_follow_the_policy(rng: SeededRandom, p: Params) -> Cases:
    places = {"warn": ["bed:1"], "silent": [], "blame_caller": ["user:2"]}[p.internal]
    yield "an inner call", ["0", "bed.through()"], {"results": [0, 1], "places": places}


@goal
@batched
def strict_mode_follows_the_policy(rng: SeededRandom, p: Params) -> Cases:
    for version in ([7, 5], [8, 1]):
        by_rule = {
            "raises": [GONE] * 3,
            "due_soon": [GONE] * 3 if version[0] == 8 else WORKS,
            "per_name": [1, GONE, GONE],
        }
        yield f"in {version}", (USES, version, "DEEP,dig(feet)"), {"results": by_rule[p.strict]}


@goal
@batched
def inner_uses_are_counted_where_they_are_blamed(rng: SeededRandom, p: Params) -> Cases:
    lines = ["bed.through()", "bed.through()", "bed.till()"]
    places = {"warn": ["bed:1", "bed:1"], "silent": [], "blame_caller": ["user:1", "user:2"]}[
        p.internal
    ]
    places = [*places, "user:3"]
    thinned = {"always": places, "per_name": places[:1], "per_line": list(dict.fromkeys(places))}
    yield "two inner calls and a direct one", lines, {"places": thinned[p.often]}


@guard
@batched
def new_names_are_quiet(rng: SeededRandom, p: Params) -> Cases:
    want = {"results": [8, 30, "AttributeError"], "places": []}
    yield (
        "in strict mode",
        (["bed.dig(cm=4, lines=2)", "bed.DEPTH", "bed.SHALLOW"], (9, 0), "1"),
        want,
    )
