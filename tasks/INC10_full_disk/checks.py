from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

AREAS = "# folder class\ntmp expendable\nvol expendable\nout outbound\ncal kept\n"
DAY = 1440


def spool(
    p: Params, files: dict[str, Any], over: int = 0, in_use: tuple[str, ...] = ()
) -> tuple[object, object]:
    """Filled to `over` bytes above the alarm mark. Each area has a fresh file that is spared."""
    files = {f"{area}/z_now": (1, 0) for area in ("tmp", "vol", "out")} | files
    used = sum(what[0] for what in files.values() if not isinstance(what, str))
    files["cal/sun"] = (p.alarm * 100 + over - used, 400 * DAY)
    conf = f"CAPACITY=10000\nALARM_PERCENT={p.alarm}\nSCAN_BYTES=200\n"
    settings = {"spool.conf": conf, "areas.conf": AREAS}
    return settings | (
        {"open.list": "".join(f"{path}\n" for path in in_use)} if in_use else {}
    ), files


@once
def reclaimed(work: Work, p: Params) -> dict[str, Any]:
    n = work.rng.randint(1500, 1900)

    def in_line(*names: str) -> dict[str, Any]:
        """Any one is enough, and they come up in this order whatever the order is by."""
        return {name: (n - at, (9 - at) * DAY) for at, name in enumerate(names)}

    plain = in_line("vol/deep/z_1 old copy", "vol/z_2") | {"tmp/z_link": ">cal"}
    linked = in_line("vol/z_1", "vol/z_2", "vol/z_3") | {
        "cal/copy": "=vol/z_1",
        "vol/z_2b": "=vol/z_2",
    }
    young = {
        "vol/wind_1": (n, 9 * DAY),
        "tmp/z_now": (n + 2, 10 * DAY),
        "vol/z_1": (n - 1, DAY),
    }
    spools = {
        "plain": spool(p, plain),
        "calm": spool(p, plain, over=-1),
        "target": spool(p, {f"vol/z_{at:02}": (100, DAY - at) for at in range(20)}, over=50),
        "order": spool(
            p, {"vol/z_old": (n, 9 * DAY), "vol/z_big": (n + 90, 5 * DAY), "tmp/z_first": (n, 60)}
        ),
        "open": spool(
            p,
            in_line("vol/a/z_1", "vol/b/z_2.log", "vol/b/z_3", "vol/z_4"),
            in_use=("vol/a/z_1", "vol/b/z_2.log"),
        ),
        "links": spool(p, linked),
        "fresh": spool(p, young),
        "young": spool(p, {"vol/z_1": (n, p.young_minutes - 2)}),
        "grown": spool(p, {"vol/z_1": (n, p.young_minutes + 2)}),
        "short": spool(
            p, {"vol/z_1": (100, DAY), "out/z_1": (n, DAY), "out/z_2": (n - 1, 70)}, over=200
        ),
        "mixed": spool(p, {"vol/z_1.log": (n, DAY), "out/z_1": (n, DAY)}, in_use=("vol/z_1.log",)),
        "bare": ({"areas.conf": AREAS}, in_line("vol/z_1")),
    }
    return dict(
        zip(spools, work.call("probes/spools.py:reclaim", spools.values()), strict=True)
    ) | {"n": n}


def outcome(freed: int, *gone: str, emptied: str = "", code: int = 0) -> dict[str, object]:
    return {
        "exit": code,
        "said": f"freed {freed}",
        "gone": sorted(gone),
        "emptied": emptied.split(),
    }


@goal
def room_is_made_only_when_needed_and_under_any_name(work: Work, p: Params) -> None:
    runs = reclaimed(work, p)
    expect_equal(runs["plain"], outcome(runs["n"], "vol/deep/z_1 old copy"), "at the alarm mark")
    expect_equal(runs["calm"], outcome(0), "a byte below it")


@goal
def reclaiming_stops_at_the_target(work: Work, p: Params) -> None:
    count = {"below_alarm": 1, "ten_points": 11, "three_scans": 7}[p.target]
    want = outcome(100 * count, *[f"vol/z_{at:02}" for at in range(count)])
    expect_equal(reclaimed(work, p)["target"], want, "with many small files")


@goal
def files_go_in_the_agreed_order(work: Work, p: Params) -> None:
    name = {"oldest": "vol/z_old", "largest": "vol/z_big", "by_area": "tmp/z_first"}[p.order]
    runs = reclaimed(work, p)
    expect_equal(
        runs["order"], outcome(runs["n"] + 90 * (p.order == "largest"), name), "the one file taken"
    )


@goal
def open_files_are_treated_as_agreed(work: Work, p: Params) -> None:
    runs = reclaimed(work, p)
    want = {
        "skipped": outcome(runs["n"] - 2, "vol/b/z_3"),
        "logs_emptied": outcome(runs["n"] - 1, emptied="vol/b/z_2.log"),
        "whole_folder": outcome(runs["n"] - 3, "vol/z_4"),
    }[p.in_use]
    expect_equal(runs["open"], want, "with open files")


@goal
def files_with_several_names_are_treated_as_agreed(work: Work, p: Params) -> None:
    runs = reclaimed(work, p)
    want = {
        "skipped": outcome(runs["n"] - 2, "vol/z_3"),
        "if_all_expendable": outcome(runs["n"] - 1, "vol/z_2", "vol/z_2b"),
        "all_names": outcome(runs["n"], "vol/z_1", "cal/copy"),
    }[p.links]
    expect_equal(runs["links"], want, "with hard links")


@goal
def fresh_data_is_spared(work: Work, p: Params) -> None:
    runs = reclaimed(work, p)
    more, name = {
        "young": (2, "tmp/z_now"),
        "newest_of_area": (0, "vol/wind_1"),
        "newest_of_product": (-1, "vol/z_1"),
    }[p.spared]
    expect_equal(runs["fresh"], outcome(runs["n"] + more, name), "the one file taken")
    gone = [runs[run]["gone"] for run in ("young", "grown")]
    want = [[] if p.spared == "young" else ["vol/z_1"], ["vol/z_1"]]
    expect_equal(gone, want, "a file just under the age that may be spared, and one just over")


@goal
def a_shortfall_is_handled_as_agreed(work: Work, p: Params) -> None:
    runs = reclaimed(work, p)
    want = {
        "best_effort": outcome(100, "vol/z_1", code=1),
        "nothing": outcome(0, code=1),
        "outbox": outcome(100 + runs["n"], "vol/z_1", "out/z_1"),
    }[p.shortfall]
    expect_equal(runs["short"], want, "with too few candidates")


@goal
def an_open_log_and_a_shortfall_meet(work: Work, p: Params) -> None:
    runs = reclaimed(work, p)
    want = outcome(runs["n"], "out/z_1") if p.shortfall == "outbox" else outcome(0, code=1)
    if p.in_use == "logs_emptied":
        want = outcome(runs["n"], emptied="vol/z_1.log")
    expect_equal(runs["mixed"], want, "when only an open log is expendable")


@guard
def a_spool_without_settings_is_left_alone(work: Work, p: Params) -> None:
    run = reclaimed(work, p)["bare"]
    expect_equal([run["exit"], run["gone"]], [78, []])
