from typing import Any, NamedTuple

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

Item = dict[str, Any]


class Night(NamedTuple):
    clips: dict[str, tuple[Item, bool]]  # Each with whether it must go.
    holds: list[Item]


def shared_recordings(p: Params) -> Night:
    ages = {"old_card": 90, "new_card": 2, "old_black": 90, "older_black": 91}
    return Night({k: ({"age": n, "recording": k[-4:]}, n > 2) for k, n in ages.items()}, [])


def incident_clips(p: Params) -> Night:
    n, clock = p.incident_days, p.incident_clock
    clips: dict[str, tuple[Item, bool]] = {
        "young": ({"age": n - 1, "closed": n - 1}, False),
        "ripe": ({"age": n, "closed": n, "viewed": [n]}, True),
        "open": ({"age": 900, "closed": None}, clock != "closed"),
        "closed_lately": ({"age": 900, "closed": n - 1}, clock != "closed"),
        "viewed": ({"age": 900, "closed": 800, "viewed": [n - 1, 850]}, clock != "last_viewed"),
    }
    return Night(clips, [])


def erasure_requests(p: Params) -> Night:
    asked: Item = {"age": 3, "erase": True}
    clips: dict[str, tuple[Item, bool]] = {
        "routine": (asked, True),
        "open": (asked | {"closed": None}, p.erasure == "any_unheld"),
        "closed": (asked | {"closed": 1}, p.erasure != "routine_only"),
        "held": (asked | {"age": 5}, False),
    }
    return Night(clips, [{"age": 5}])


def standing_holds(p: Params) -> Night:
    no_margin = p.hold_scope != "with_margin"
    clips: dict[str, tuple[Item, bool]] = {
        "overlapping": ({"span": [-30, 1]}, False),
        "surrounding": ({"span": [-90, 90]}, False),
        "touching": ({"span": [20, 25]}, no_margin),
        "just_before": ({"span": [-99, 1 - p.margin]}, no_margin),
        "touching_the_margin": ({"span": [20 + p.margin, 99]}, True),
        "other_camera": ({"camera": [1, "rear"]}, p.hold_scope != "whole_tram"),
        "other_tram": ({"camera": [2, "cab"]}, True),
    }
    return Night(
        {k: (clip | {"age": 99}, goes) for k, (clip, goes) in clips.items()}, [{"age": 99}]
    )


def released_holds(p: Params) -> Night:
    wait = {"at_once": 0, "cooling_off": p.cooling_days, "clock_restarts": p.routine_days}
    days = [0, p.cooling_days - 1, p.cooling_days, p.routine_days - 1, p.routine_days]
    clips = {f"released_{n}_days_ago": ({"age": 99 + n}, n >= wait[p.release]) for n in days}
    clips["held_twice"] = {"age": 300}, False
    holds = [{"age": 99 + n, "released": n} for n in days]
    return Night(clips, [*holds, {"age": 300, "released": 90}, {"age": 300}])


def excerpts(p: Params) -> Night:
    clips: dict[str, tuple[Item, bool]] = {
        "source": ({"age": 60}, p.excerpts != "keep_source"),
        "exhibit": ({"age": 60, "source": "source", "closed": 9}, p.excerpts == "go_with_source"),
        "spent_source": ({"age": 70}, True),
        "spent_excerpt": ({"age": 70, "source": "spent_source"}, True),
        "kept_source": ({"age": 80, "closed": None}, False),
        "spare_excerpt": ({"age": 80, "source": "kept_source"}, True),
    }
    return Night(clips, [])


def erasure_of_a_source(p: Params) -> Night:
    goes = p.erasure != "routine_only" and p.excerpts != "keep_source"
    clips: dict[str, tuple[Item, bool]] = {
        "source": ({"age": 4, "closed": 1, "erase": True}, goes),
        "excerpt": ({"age": 4, "source": "source"}, goes and p.excerpts == "go_with_source"),
        "routine": ({"age": 6, "erase": True}, p.excerpts != "keep_source"),
        "still": ({"age": 6, "source": "routine"}, p.excerpts == "go_with_source"),
        "lone": ({"age": 7, "erase": True}, True),
    }
    return Night(clips, [])


def routine_clips(p: Params) -> Night:
    return Night({f"{n}": ({"age": p.routine_days + n}, n >= 0) for n in (-1, 0, 1)}, [])


GOALS = [shared_recordings, incident_clips, erasure_requests, standing_holds, released_holds]
NIGHTS = {night.__name__: night for night in [*GOALS, excerpts, erasure_of_a_source, routine_clips]}


@once
def swept(work: Work, p: Params) -> dict[str, Any]:
    nights = [night(p) for night in NIGHTS.values()]
    cases = [({name: clip for name, (clip, _) in n.clips.items()}, n.holds) for n in nights]
    return dict(zip(NIGHTS, work.call("probes/depot.py:night", cases), strict=True))


def compare(work: Work, p: Params, name: str) -> None:
    clips = NIGHTS[name](p).clips
    gone = sorted(key for key, (_, goes) in clips.items() if goes)
    left = {key: clip.get("recording", key) for key, (clip, goes) in clips.items() if not goes}
    want = {"returned": gone, "logged": gone, "playable": left, "recordings": len({*left.values()})}
    expect_equal(swept(work, p)[name], want, "the sweep")


@goal_for_each(list(NIGHTS)[:-1])
def sweep_follows_the_schedule_for(work: Work, p: Params, name: str) -> None:
    compare(work, p, name)


@guard
def routine_clips_still_go_on_time(work: Work, p: Params) -> None:
    compare(work, p, "routine_clips")
