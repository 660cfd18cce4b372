from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

REFUSED = Raised("PluginError")


batched = Batch("probes/job.js:play", extra_keys=True)


def plugin(name: str, after: str = "", before: str = "", **more: object) -> dict[str, object]:
    return {"name": name, "after": list(after), "before": list(before), **more}


def sound() -> tuple[str, object, object]:
    """Goes with each refusal, so that refusing everything earns nothing."""
    plugins = [
        plugin("a", after="b"),
        plugin("b"),
        plugin("c", before="b"),
        plugin("d", phase="repair"),
    ]
    return "constraints and phases", plugins, {"order": "dcba", "result": "dcba"}


@goal
@batched
def constraints_hold_and_teardown_always_happens(rng: SeededRandom, p: Params) -> Cases:
    yield sound()
    plugins = [plugin("a"), plugin("b", breaks="transform"), plugin("c", breaks="teardown")]
    yield "a crash", plugins, {"result": "error b", "log": "+a +b +c a b -c -b -a"}
    yield "a bad teardown", plugins[::2], {"result": "error -c", "log": "+a +c a c -c -a"}


@goal
@batched
def free_plugins_are_taken_in_the_right_order(rng: SeededRandom, p: Params) -> Cases:
    n = rng.randint(10, 90)
    plugins = [
        plugin("e", after="b", priority=99),
        plugin("c"),
        plugin("b", priority=5),
        plugin("d", priority=n),
        plugin("a"),
    ]
    yield sound()
    yield (
        "five plug-ins",
        plugins,
        {"order": {"registered": "cbeda", "name": "abcde", "priority": "dbeca"}[p.ties]},
    )


@goal
@batched
def constraints_on_absent_plugins_follow_the_contract(rng: SeededRandom, p: Params) -> Cases:
    plugins = [
        plugin("a", before="y"),
        plugin("b", after="c"),
        plugin("c", after="x"),
        plugin("d", after="a"),
    ]
    yield sound()
    yield (
        "two absent",
        plugins,
        {"ignore": {"order": "acbd"}, "error": REFUSED, "disable": {"order": "ad"}}[p.absent],
    )


@goal
@batched
def second_registration_follows_the_contract(rng: SeededRandom, p: Params) -> Cases:
    plugins = [plugin("a", mark="1"), plugin("b"), plugin("a", mark="2")]
    yield (
        "a twice",
        plugins,
        {"error": REFUSED, "replace": {"result": "2b"}, "keep_first": {"result": "1b"}}[p.twice],
    )
    yield sound()


@goal
@batched
def constraints_against_the_phases_follow_the_contract(rng: SeededRandom, p: Params) -> Cases:
    plugins = [
        plugin("a", after="b", phase="repair"),
        plugin("b"),
        plugin("c"),
        plugin("d", before="b", phase="layout"),
    ]
    yield sound()
    yield (
        "two backward constraints",
        plugins,
        {"error": REFUSED, "phase_wins": {"order": "abcd"}, "moves": {"order": "cdba"}}[
            p.against_phase
        ],
    )


@goal
@batched
def cycles_follow_the_contract(rng: SeededRandom, p: Params) -> Cases:
    plugins = [
        plugin("a", after="c"),
        plugin("b", after="c"),
        plugin("c", after="b"),
        plugin("d", before="b"),
    ]
    yield sound()
    yield (
        "a cycle of two",
        plugins,
        {"error": REFUSED, "disable": {"order": "ad"}, "unconstrained": {"order": "cadb"}}[p.cycle],
    )


@goal
@batched
def failed_setup_follows_the_contract(rng: SeededRandom, p: Params) -> Cases:
    plugins = [
        plugin("a"),
        plugin("b", breaks="setup"),
        plugin("c", after="b"),
        plugin("d", after="c"),
        plugin("e"),
    ]
    result, log = {
        "abort": ("error +b", "+a +b -a"),
        "skip": ("acde", "+a +b +c +d +e a c d e -e -d -c -a"),
        "skip_followers": ("ae", "+a +b +e a e -e -a"),
    }[p.setup]
    yield "the second of five", plugins, {"result": result, "log": log}


@goal
@batched
def failed_setup_unwinds_in_the_arranged_order(rng: SeededRandom, p: Params) -> Cases:
    plugins = [
        plugin("b"),
        plugin("c", priority=1),
        plugin("a"),
        plugin("x", breaks="setup", phase="layout"),
        plugin("y", after="x", phase="layout"),
    ]
    names = {"registered": "bca", "name": "abc", "priority": "cba"}[p.ties]
    ready = names + "y" * (p.setup == "skip")
    log = [f"+{name}" for name in names + "x" + ready[3:]]
    log += [*(ready if p.setup != "abort" else ""), *(f"-{name}" for name in reversed(ready))]
    yield "a late failure", plugins, {"log": " ".join(log)}


@guard
@batched
def simple_jobs_still_run(rng: SeededRandom, p: Params) -> Cases:
    yield "one plug-in", [plugin("a")], {"result": "a", "log": "+a a -a"}
    yield "an unknown phase", [plugin("a", phase="last")], REFUSED
