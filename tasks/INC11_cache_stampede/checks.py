from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

TTL = 60_000
LATER = 3 * TTL


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    place = work.rng.words(1)[0]
    gauge, forecast, warning = (f"{kind}:{place}" for kind in ("gauge", "forecast", "warning"))
    wide = {"ttlMs": TTL, "maxLoads": 2, "waitMs": 30_000}
    narrow = wide | {"maxLoads": 1}

    def visits(key: str, *times: int) -> list[tuple[object, ...]]:
        return [(at, key) for at in times]

    rush = [(0, "gauge:first"), (10, gauge), (20, forecast), (30, warning), (40, forecast)]
    changed = [(0, gauge), (500, gauge, "invalidate"), (600, gauge)]
    nights: dict[str, tuple[object, ...]] = {
        "crowd": (wide, [*visits(gauge, 0, 0, 500, 2000), (0, forecast), (100, warning)]),
        "queue": (narrow, rush),
        "lifetime": (
            narrow,
            [
                (9000, forecast),
                *visits(
                    gauge,
                    9500,
                    9600,
                    TTL - 1,
                    TTL,
                    TTL + 9999,
                    TTL + 10_000,
                    TTL + 10_999,
                    TTL + 11_000,
                ),
            ],
        ),
        "stale_gauge": (wide, visits(gauge, 0, LATER, LATER + 500, LATER + 2000)),
        "stale_forecast": (wide, visits(forecast, 0, LATER, LATER + 500)),
        "absent": (
            wide,
            visits(gauge, 0, 10, 999 + p.brief_ms, 1000 + p.brief_ms),
            {"fates": ["null"]},
        ),
        "failure": (
            wide,
            visits(gauge, 0, 10, 999 + p.quiet_ms, 1000 + p.quiet_ms),
            {"fates": ["fail"]},
        ),
        "stale_failure": (wide, visits(forecast, 0, LATER), {"fates": ["", "fail", "fail"]}),
        "changed": (wide, [*changed, (5000, gauge), (5100, gauge)]),
        "changed_forecast": (
            wide,
            [(0, forecast), (500, forecast, "invalidate"), *visits(forecast, 5000, 5100)],
        ),
        "deserted": (
            narrow | {"waitMs": 300},
            [(0, gauge), (50, warning), (100, gauge), (5000, gauge)],
        ),
        "thinned": (
            narrow | {"waitMs": 1500},
            [
                (0, "gauge:first"),
                (10, "gauge:second"),
                (20, gauge),
                (1900, forecast),
                (1950, warning),
            ],
        ),
        "calm": (wide, [(0, gauge), (2000, gauge), (3000, gauge, "invalidate"), (4000, gauge)]),
    }
    results = work.call("probes/night.js:play", nights.values())
    return dict(zip(nights, results, strict=True))


def kinds(night: Any) -> list[str]:
    return [key.partition(":")[0] for _, key in night["calls"]]


def call_times(night: Any) -> list[int]:
    return [at for at, _ in night["calls"]]


@goal
def a_crowd_shares_one_load_under_the_limit(work: Work, p: Params) -> None:
    night = played(work, p)["crowd"]
    expect_equal(call_times(night), [0, 0, 1000], "when the model was called")
    expect_equal(
        night["gets"],
        [*[[1000, "v1"]] * 3, [2000, "v1"], [1000, "v2"], [2000, "v3"]],
        "the answers",
    )


@goal
def queued_loads_start_in_the_agreed_order(work: Work, p: Params) -> None:
    want = {
        "arrival": "gauge forecast warning",
        "most_waiters": "forecast gauge warning",
        "warnings_first": "warning gauge forecast",
    }
    expect_equal(kinds(played(work, p)["queue"])[1:], want[p.queue].split(), "the calls")


@goal
def an_entry_expires_at_the_agreed_instant(work: Work, p: Params) -> None:
    expiry = TTL + {"from_answer": 11_000, "from_start": 10_000, "to_boundary": 0}[p.lifetime]
    expect_equal(
        call_times(played(work, p)["lifetime"]), [9000, 10_000, expiry], "when the model was called"
    )


@goal
def stale_values_are_served_as_agreed(work: Work, p: Params) -> None:
    nights = played(work, p)
    first, second, new = [LATER, "v1"], [LATER + 500, "v1"], [LATER + 1000, "v2"]
    gauge = {
        "everybody": [first, second],
        "all_but_first": [new, second],
        "forecasts_only": [new, new],
    }[p.stale]
    expect_equal(nights["stale_gauge"]["gets"][1:], [*gauge, [LATER + 2000, "v2"]], "a stale gauge")
    forecast = [new if p.stale == "all_but_first" else first, second]
    expect_equal(nights["stale_forecast"]["gets"][1:], forecast, "a stale forecast")


@goal
def unknown_places_are_cached_as_agreed(work: Work, p: Params) -> None:
    end = 1000 + p.brief_ms
    later = {
        "full": [[end - 1, None], [end, None]],
        "never": [[end + 999, "v2"]] * 2,
        "brief": [[end - 1, None], [end + 1000, "v2"]],
    }[p.absent]
    expect_equal(
        played(work, p)["absent"]["gets"], [[1000, None], [1000, None], *later], "the answers"
    )


@goal
def a_failure_is_handled_as_agreed(work: Work, p: Params) -> None:
    end = 1000 + p.quiet_ms
    want = {
        "all_reject": [[1000, "e1"], [1000, "e1"], [end + 999, "v2"], [end + 999, "v2"]],
        "one_retry": [[2000, "v2"], [2000, "v2"], [end - 1, "v2"], [end, "v2"]],
        "remembered": [[1000, "e1"], [1000, "e1"], [end - 1, "e1"], [end + 1000, "v2"]],
    }[p.failure]
    expect_equal(played(work, p)["failure"]["gets"], want, "the answers")


@goal
def an_invalidation_overtakes_a_running_load(work: Work, p: Params) -> None:
    night = played(work, p)["changed"]
    answer = [2000, "v2"] if p.invalidated == "reload" else [1000, "v1"]
    expect_equal(night["gets"][:2], [answer, answer], "the waiters' answers")
    expect_equal(
        call_times(night),
        [0, 1000 if p.invalidated == "reload" else 5000],
        "when the model was called",
    )
    served_old = played(work, p)["changed_forecast"]["gets"][-1][1] == "v1"
    expect_equal(
        served_old, p.invalidated == "expired", "whether the overtaken answer is served stale"
    )


@goal
def deserted_loads_are_handled_as_agreed(work: Work, p: Params) -> None:
    night = played(work, p)["deserted"]
    last = [5300, "too long"] if p.deserted == "abort" else [5000, "v1"]
    expect_equal(
        night["gets"],
        [[300, "too long"], [350, "too long"], [400, "too long"], last],
        "the answers",
    )
    calls = {
        "carry_on": ["gauge", "warning"],
        "drop_queued": ["gauge"],
        "abort": ["gauge", "gauge"],
    }[p.deserted]
    expect_equal(
        [kinds(night), night["aborted"]],
        [calls, [p.deserted == "abort"] * len(calls)],
        "calls and aborts",
    )


@goal
def a_failed_refresh_reaches_only_its_waiters(work: Work, p: Params) -> None:
    nights = played(work, p)
    night, tries = nights["stale_failure"], 2 if p.failure == "one_retry" else 1
    want = [LATER + 1000 * tries, f"e{1 + tries}"] if p.stale == "all_but_first" else [LATER, "v1"]
    expect_equal(
        [night["gets"][1], len(night["calls"]), night["unhandled"]],
        [want, 1 + tries, 0],
        "the answer, calls and unhandled rejections",
    )
    expect_equal(len(nights["stale_forecast"]["calls"]), 2, "calls for a refresh that works")


@goal
def the_queue_is_right_after_waiters_have_left(work: Work, p: Params) -> None:
    queued = ["gauge", "forecast", "warning"][p.deserted != "carry_on" :]
    first = {"arrival": queued[0], "most_waiters": "forecast", "warnings_first": "warning"}[p.queue]
    night = played(work, p)["thinned"]
    expect_equal([call_times(night)[2], kinds(night)[2]], [2000, first], "the third call")
    expect_equal(
        kinds(night).count("gauge"), 3 if p.deserted == "carry_on" else 2, "calls for gauges"
    )


@guard
def a_quiet_day_is_as_before(work: Work, p: Params) -> None:
    expect_equal(
        played(work, p)["calm"]["gets"], [[1000, "v1"], [2000, "v1"], [5000, "v2"]], "the answers"
    )
