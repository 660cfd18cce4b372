from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

BUILDS = [{"build": n, "withdrawn": n in (4, 5)} for n in (2, 7, 5, 3, 4, 6)]
Step = dict[str, Any]
Left = list[tuple[int, str]]


def step(kind: str, target: str, before: object, after: object, **more: object) -> Step:
    """`live` is what the estate shows, if not `after`. `ending` replaces the `end` record."""
    service = target if kind == "deploy" else "fares"
    return {
        "kind": kind,
        "service": service,
        "target": target,
        "before": before,
        "after": after,
        **more,
    }


def migration(name: str, **more: Any) -> Step:
    return step("migrate", name, None, True, **more)


def case(*steps: Step, runs: int = 1, **refusals: int) -> tuple[object, ...]:
    values: dict[str, dict[str, object]] = {}
    other = {"release": "r6", "step": 1}
    records = [
        {"record": "begin", **other, **step("config", "a", -1, 1)},
        {"record": "end", **other},
    ]
    for number, given in enumerate(steps, 1):
        fields = {name: value for name, value in given.items() if name not in ("live", "ending")}
        values.setdefault(given["kind"], {})[given["target"]] = given.get("live", given["after"])
        records.append({"record": "begin", "release": "r7", "step": number, **fields})
        if ending := given.get("ending", "end"):
            records.append({"record": ending, "release": "r7", "step": number})
    document = {
        "values": values,
        "builds": {"fares": BUILDS, "stops": [{"build": 1, "withdrawn": True}, {"build": 2}]},
        "defaults": {"config": {"new": 15}},
        "rows_written": {"used": 40},
    }
    return document, records, refusals, runs


@once
def rolled(work: Work, p: Params) -> dict[str, Any]:
    n = work.rng.randint(100, 900)
    a, b, c = (step("config", key, 1, n) for key in "abc")
    flag, deploy = step("flag", "f", False, True), step("deploy", "fares", 6, 7)
    cases = {
        "twice": case(
            a, step("config", "a", n, n + 1), b | {"ending": "failed", "live": 77}, runs=2
        ),
        "order": case(a, flag, deploy, b, step("flag", "g", True, False)),
        "took": case(a, b | {"ending": None}),
        "did_not": case(b | {"ending": None, "live": 1}),
        "neither": case(b | {"ending": None, "live": 50}),
        "drift_key": case(a, b | {"live": 50}),
        "drift_flag": case(flag | {"live": None}),
        "schema": case(migration("plain"), migration("extra", additive=True), migration("used")),
        "barrier": case(a, b | {"service": "stops"}, migration("merge", one_way=True), c),
        "withdrawn": case(step("deploy", "stops", 1, 2), step("deploy", "fares", 5, 7)),
        "refused": case(a, b, c, b=2),
        "resumed": case(a, b, c, runs=2, b=3),
        "created": case(step("config", "new", None, n), step("config", "bare", None, n)),
        "redeployed": case(step("deploy", "fares", 5, 7, live=6)),
        "mixed": case(migration("used"), a, flag, deploy, a=9),
    }
    results = work.call("probes/depot.py:play", [*cases.values(), ({}, [], {}, 1)])
    return dict(zip([*cases, "unknown"], results, strict=True)) | {"n": n}


def expect_report(
    work: Work, p: Params, name: str, undone: list[int], left: Left, **live: object
) -> None:
    got = rolled(work, p)[name]
    complete = all(reason == "kept" for _, reason in left)
    expect_equal(
        got["reports"][0],
        {"undone": undone, "left": left, "complete": complete},
        f"the report ({name})",
    )
    expect_equal({key: got["live"].get(key) for key in live}, live, f"the estate ({name})")


def in_turn(p: Params, *kinds: str) -> list[int]:
    first = {"reverse": [], "flags_first": ["flag"], "by_kind": ["deploy", "flag", "config"]}[
        p.order
    ]
    backwards = range(len(kinds), 0, -1)
    return sorted(
        backwards, key=lambda n: first.index(kinds[n - 1]) if kinds[n - 1] in first else 9
    )


@goal
def a_key_set_twice_goes_all_the_way_back_once(work: Work, p: Params) -> None:
    expect_report(work, p, "twice", [2, 1], [], a=1, b=77)
    again = {"undone": [], "left": [], "complete": True}
    expect_equal(rolled(work, p)["twice"]["reports"][1], again, "a second run")


@goal
def steps_are_undone_in_the_agreed_order(work: Work, p: Params) -> None:
    order = in_turn(p, "config", "flag", "deploy", "config", "flag")
    expect_report(work, p, "order", order, [], a=1, f=False, fares=6, g=True)


@goal
def a_step_that_never_ended_is_handled(work: Work, p: Params) -> None:
    doubt = [(1, "in_doubt")]
    if p.in_doubt == "leave":
        expect_report(work, p, "took", [1], [(2, "in_doubt")], b=rolled(work, p)["n"])
    else:
        expect_report(work, p, "took", [2, 1], [], b=1)
    if p.in_doubt == "undo":
        expect_report(work, p, "did_not", [1], [], b=1)
        expect_report(work, p, "neither", [1], [], b=1)
    else:
        expect_report(work, p, "did_not", [], doubt if p.in_doubt == "leave" else [], b=1)
        expect_report(work, p, "neither", [], doubt, b=50)


@goal
def changes_made_by_hand_are_handled(work: Work, p: Params) -> None:
    if p.drift == "leave":
        expect_report(work, p, "drift_key", [1], [(2, "drifted")], b=50)
    else:
        expect_report(work, p, "drift_key", [2, 1], [], b=1)
    if p.drift == "overwrite":
        expect_report(work, p, "drift_flag", [1], [], f=False)
    else:
        expect_report(work, p, "drift_flag", [], [(1, "drifted")], f=None)


@goal
def the_right_migrations_are_reverted(work: Work, p: Params) -> None:
    kept = {"all": 0, "keep_additive": 2, "keep_used": 3}[p.schema]
    live = {
        name: True if n == kept else None for n, name in enumerate(("plain", "extra", "used"), 1)
    }
    expect_report(
        work,
        p,
        "schema",
        [n for n in (3, 2, 1) if n != kept],
        [(kept, "kept")] if kept else [],
        **live,
    )


@goal
def a_one_way_migration_blocks_the_right_steps(work: Work, p: Params) -> None:
    undone = {"stop": [4], "refuse": [], "hold_service": [4, 2]}[p.barrier]
    left = [(n, "one_way" if n == 3 else "blocked") for n in (4, 3, 2, 1) if n not in undone]
    got = rolled(work, p)["barrier"]
    report = got["reports"][0]
    expect_equal(
        [report["undone"], sorted(report["left"]), report["complete"]],
        [undone, sorted(left), False],
        "the report",
    )
    expect_equal(
        [got["live"]["merge"], got["live"]["a"]], [True, rolled(work, p)["n"]], "the estate"
    )


@goal
def a_withdrawn_build_is_never_redeployed(work: Work, p: Params) -> None:
    undone = {"older_build": [2], "stay": [], "park": [2, 1]}[p.withdrawn]
    fares, stops = {"older_build": (3, 2), "stay": (7, 2), "park": (None, None)}[p.withdrawn]
    left = [(n, "withdrawn") for n in (2, 1) if n not in undone]
    expect_report(work, p, "withdrawn", undone, left, fares=fares, stops=stops)


@goal
def a_refused_write_is_handled_and_can_be_resumed(work: Work, p: Params) -> None:
    undone = [3, 1] if p.failure == "carry_on" else [3]
    left = [(2, "failed")] if p.failure == "carry_on" else [(2, "failed"), (1, "not_tried")]
    expect_report(work, p, "resumed", undone, left)
    second = rolled(work, p)["resumed"]["reports"][1]["undone"]
    expect_equal(second, [2, 1] if p.failure == "retry" else [], "a second run")
    if p.failure == "retry":
        undone, left = [3, 2, 1], []
    expect_report(work, p, "refused", undone, left)


@goal
def keys_that_the_release_created_are_handled(work: Work, p: Params) -> None:
    n = rolled(work, p)["n"]
    if p.created == "keep":
        expect_report(work, p, "created", [], [(2, "kept"), (1, "kept")], new=n, bare=n)
    else:
        expect_report(
            work, p, "created", [2, 1], [], new=15 if p.created == "default" else None, bare=None
        )


@goal
def a_service_redeployed_by_hand_meets_a_withdrawn_build(work: Work, p: Params) -> None:
    if p.drift == "leave" or p.withdrawn == "stay":
        expect_report(
            work,
            p,
            "redeployed",
            [],
            [(1, "drifted" if p.drift == "leave" else "withdrawn")],
            fares=6,
        )
    else:
        expect_report(work, p, "redeployed", [1], [], fares=None if p.withdrawn == "park" else 3)


@goal
def a_mixed_release_with_a_stuck_key_ends_as_agreed(work: Work, p: Params) -> None:
    undone = [n for n in in_turn(p, "migrate", "config", "flag", "deploy") if n > 2]
    left = [(2, "failed")]
    if p.failure != "carry_on":
        left.append((1, "not_tried"))
    elif p.schema == "keep_used":
        left.append((1, "kept"))
    else:
        undone.append(1)
    expect_report(work, p, "mixed", undone, left, f=False, fares=6)


@guard
def a_plain_rollback_and_an_unknown_release_are_as_before(work: Work, p: Params) -> None:
    got = rolled(work, p)
    expect_equal([got["unknown"], got["order"]["live"]["fares"]], [Raised("JournalError"), 6])
