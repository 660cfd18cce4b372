from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

READY, LIVE = "/readyz", "/livez"
ALL_PASS: dict[str, object] = {}
OK = [200, {"status": "ok", "missing": []}]
# Seconds since the poll before, and whether the probe passes.
FLAPPING = [(0, True), (5, False), (5, False), (5, False), (5, True), *[(5, True)] * 4]
FLAPPING += [
    (5, False),
    (44, False),
    (1, False),
    *[(1, False)] * 9,
    (5, True),
    (5, False),
    (50, False),
]


def single(*names: str, optional: bool = False) -> list[dict[str, object]]:
    return [{"name": name, "targets": [name], "optional": optional} for name in names]


def failing(*targets: str) -> dict[str, object]:
    return dict.fromkeys(targets, False)


def unready(*missing: str) -> list[object]:
    return [503, {"status": "unready", "missing": list(missing)}]


@once
def answers(work: Work, p: Params) -> dict[str, Any]:
    a, b, c = (f"{word}.test" for word in work.rng.words(3))
    music = [{"name": "music", "targets": [a, b, c]}, {"name": "ads", "targets": [b, a]}]
    extras = single("rota") + single("web", "met", optional=True)
    flapping = [x for wait, ok in FLAPPING for x in (wait, {"rota": ok}, READY)]
    stall, on, off = p.stall_s, ["set_on_air", True], ["set_on_air", False]
    days = {
        "broken": (
            single("a", "b", "c", "d"),
            [READY, {"a": "oserror", "b": "bug", "c": "disk full"}, READY, ALL_PASS, READY],
        ),
        "flapping": (single("rota"), flapping),
        "stale": (
            single("a", "b"),
            [ALL_PASS, 1, failing("b"), ["pause", "a"], p.stale_s, READY, 1, READY],
        ),
        "last_only": (music, [failing(a, b), READY]),
        "first_only": (music, [failing(b, c), READY]),
        "two_of_three": (music, [failing(a), READY]),
        "extras": (extras, [failing("web", "met"), READY, failing("met"), READY]),
        "everything": (extras, [failing("rota", "met"), READY]),
        "stall": (
            single("rota"),
            [on, failing("rota"), stall, LIVE, 1, LIVE, ALL_PASS, LIVE, off, LIVE, ["beat"], LIVE],
        ),
        "drain": (
            single("rota"),
            [
                ALL_PASS,
                on,
                ["start_item", "news"],
                ["request_drain"],
                READY,
                ["start_item", "song"],
                READY,
                off,
                READY,
                on,
                READY,
                ["cancel_drain"],
                ["end_item"],
                off,
                READY,
                ["request_drain"],
                READY,
            ],
        ),
        "both": (
            extras,
            [failing("met"), on, ["request_drain"], READY, off, stall + 1, READY, LIVE],
        ),
        "metrics": (
            single("rota"),
            [
                failing("rota"),
                on,
                ["start_item", "a"],
                ["start_item", "b"],
                ["request_drain"],
                "/metrics",
                "/other",
            ],
        ),
    }
    return dict(zip(days, work.call("probes/studio.py:play", days.values()), strict=True))


@goal
def a_broken_probe_fails_only_its_own_target(work: Work, p: Params) -> None:
    want = [unready("a", "b", "c", "d"), unready("a", "b", "c"), OK]
    expect_equal(answers(work, p)["broken"], want, "before a poll, with broken probes, and after")


@goal
def failures_take_a_target_down_at_the_right_poll(work: Work, p: Params) -> None:
    down = {
        "streak": [3, *range(11, 21)],
        "window": [3, 4, 5, *range(11, 24)],
        "duration": [*range(11, 21), 23],
    }[p.down_after]
    want = [unready("rota") if poll in down else OK for poll in range(len(FLAPPING))]
    expect_equal(answers(work, p)["flapping"], want, "readiness after each poll")


@goal
def old_results_are_judged_by_the_note(work: Work, p: Params) -> None:
    aged = {"down": unready("a", "b"), "trusted": OK, "one_failure": unready("b")}[p.stale]
    expect_equal(answers(work, p)["stale"], [OK, aged], "at the age limit, and a second past it")


@goal
def a_supply_needs_the_right_targets(work: Work, p: Params) -> None:
    both = unready("ads", "music")
    want = {
        "any": [unready("ads"), OK, OK],
        "majority": [both, both, unready("ads")],
        "first_or_all_others": [both, OK, OK],
    }[p.quorum]
    for day, answer in zip(("last_only", "first_only", "two_of_three"), want, strict=True):
        expect_equal(answers(work, p)[day], [answer], f"with targets up: {day}")


@goal
def optional_supplies_count_as_agreed(work: Work, p: Params) -> None:
    status = "ok" if p.optional == "ignored" else "degraded"
    two = [200, {"status": status, "missing": ["met", "web"]}]
    want = [unready("met", "web") if p.optional == "two_are_fatal" else two]
    want.append([200, {"status": status, "missing": ["met"]}])
    expect_equal(answers(work, p)["extras"], want, "with two optional supplies missing, then one")
    expect_equal(answers(work, p)["everything"], [unready("met", "rota")], "with a required one")


@goal
def liveness_fails_only_when_a_restart_helps(work: Work, p: Params) -> None:
    stalled = {"stalled": [1, 2, 3], "stalled_on_air": [1, 2], "stalled_with_supplies": [2, 3]}
    want = [
        [503, {"status": "stalled"}] if n in stalled[p.liveness] else [200, {"status": "ok"}]
        for n in range(5)
    ]
    expect_equal(answers(work, p)["stall"], want, "liveness")


@goal
def a_drain_comes_into_force_at_the_right_moment(work: Work, p: Params) -> None:
    before = {"at_once": 0, "after_item": 1, "after_handover": 2}[p.draining]
    draining = [503, {"status": "draining", "missing": []}]
    want = [*[OK] * before, *[draining] * (4 - before), OK, draining]
    expect_equal(answers(work, p)["drain"], want, "readiness through a drain")


@goal
def a_degraded_standby_is_drained_and_judged(work: Work, p: Params) -> None:
    on_air, off_air, live = answers(work, p)["both"]
    draining = [503, {"status": "draining", "missing": ["met"]}]
    serving = [200, {"status": "ok" if p.optional == "ignored" else "degraded", "missing": ["met"]}]
    expect_equal(on_air, serving if p.draining == "after_handover" else draining, "between items")
    expect_equal(off_air, draining, "off air")
    expect_equal(live[0], 200 if p.liveness == "stalled_on_air" else 503, "a stalled standby")


@guard
def metrics_and_unknown_paths_are_as_before(work: Work, p: Params) -> None:
    (code, text), other = answers(work, p)["metrics"]
    names = ["on_air", "items_total", "drain_requested", 'probe_failures_total{target="rota"}']
    expect_equal([code, text], [200, "".join(f"playout_{name} 1\n" for name in names)], "/metrics")
    expect_equal(other[0], 404, "another path")
