import shlex
from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

NIGHT = 19_700 * 86400 + 3 * 3600  # 03:00 UTC.
NOW = NIGHT + 40_000
ACTIVE = ["7 active - oldkey"]
HISTORY = [
    f"2 retiring {NOW - 900} k2",
    f"4 retiring {NOW + 1} k4",
    f"5 retiring {NOW} k5",
    *ACTIVE,
]
PAIR = ["a signs checker 1 300 live", "b signs signer 2 900 live"]
PARTS = ("exit", "mode", "pushes", "keys", "behind", "log", "output")


@once
def rehearsed(work: Work, p: Params) -> dict[str, Any]:
    key = work.rng.token(20)

    def run(
        devices: list[str],
        keys: list[str] = ACTIVE,
        now: int = NOW,
        new: str = key,
        name: str = "signs",
    ) -> str:
        files = ["".join(f"{line}\n" for line in lines) for lines in (keys, devices)]
        return shlex.join(["rehearse", name, str(now), new, *files])

    runs = {
        "plain": run(["# signs", *PAIR, "c signs-test checker 0 5000 frozen"]),
        "no key": run(PAIR, new=""),
        "mixed": run(
            [
                "s signs signer 2 30 live",
                "z signs checker 10 30 live",
                "r signs signer 1 30 live",
                "c signs checker 2 30 live",
            ]
        ),
        "dead": run([f"{device} signs checker 1 30 live" for device in ("a", "b", "dead", "c")]),
        "frozen": run(["f signs checker 0 30 frozen", *PAIR, "g signs signer 3 4000 frozen"]),
        "at three": run(PAIR, now=NIGHT),
        "history": run(PAIR, HISTORY),
        "unknown": run(PAIR, name="../signs"),
    }
    script = "\n".join([". /tmp/probes/rehearse.sh", *runs.values()])
    reports = work.run(script).stdout.split("\x1d")
    seen = {
        name: dict(zip(PARTS, (part.splitlines() for part in report.split("\x1e")), strict=True))
        for name, report in zip(runs, reports[:-1], strict=True)
    }
    return {"key": key, **seen}


def pushed(devices: list[str] | str, key: str, version: int = 8) -> list[str]:
    return [f"{device} signs {version} <{key}" for device in devices]


def end(p: Params, now: int) -> int:
    return int(
        {
            "fixed": now + p.hours * 3600,
            "slowest_poll": now + 1800,
            "next_service_day": NIGHT + 86400,
        }[p.overlap]
    )


def without_ends(keys: list[str]) -> list[str]:
    return [" ".join(line.split()[:2] + line.split()[3:]) for line in keys]


@goal
def key_stays_secret_and_reaches_only_its_devices(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    plain, empty = seen["plain"], seen["no key"]
    expect_equal([plain["exit"], plain["mode"]], [["0"], ["600"]], "the exit code and the mode")
    expect_equal(plain["pushes"], pushed("ab", seen["key"]), "the pushes")
    expect(seen["key"] not in str(plain["log"] + plain["output"]), "the key was written out")
    expect_equal(
        [empty["exit"], empty["pushes"], empty["keys"]], [["1"], [], ACTIVE], "with no new key"
    )


@goal
def devices_are_pushed_in_the_runbook_order(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    order = {"as_listed": "szrc", "checkers_first": "zcsr", "by_ring": "rscz"}[p.order]
    expect_equal(seen["mixed"]["pushes"], pushed(order, seen["key"]), "the pushes")


@goal
def failed_push_is_handled_by_the_runbook(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    key, got = seen["key"], seen["dead"]
    tried = pushed(["a", "b", "dead"], key)
    want = {
        "roll_back": [["1"], tried + pushed("ba", "oldkey", 7), ["7 active oldkey"], []],
        "carry_on": [
            ["4"],
            tried + pushed("c", key),
            ["7 retiring oldkey", f"8 active {key}"],
            ["dead"],
        ],
        "halt": [["4"], tried, ["7 active oldkey", f"8 pending {key}"], []],
    }[p.failure]
    found = [got["exit"], got["pushes"], without_ends(got["keys"]), got["behind"]]
    expect_equal(found, want, "exit code, pushes, key file, devices behind")


@goal
def frozen_devices_are_treated_by_the_runbook(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    code, devices = {"skip": ("0", "ab"), "refuse": ("3", ""), "checkers_only": ("0", "fab")}[
        p.frozen
    ]
    got = [seen["frozen"]["exit"], seen["frozen"]["pushes"]]
    expect_equal(got, [[code], pushed(devices, seen["key"])], "the exit code and the pushes")


@goal
def old_version_overlaps_as_long_as_the_runbook_says(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    for name, now in (("plain", NOW), ("at three", NIGHT)):
        want = [f"7 retiring {end(p, now)} oldkey", f"8 active - {seen['key']}"]
        expect_equal(seen[name]["keys"], want, f"the key file at {now}")


@goal
def expired_versions_are_pruned_by_the_runbook(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    blanked = [f"2 destroyed {NOW - 900} -", HISTORY[1], f"5 destroyed {NOW} -"]
    want = {"expired": HISTORY[1:2], "keep_three": HISTORY[1:3], "blank": blanked}[p.pruning]
    *older, _, newest = seen["history"]["keys"]
    expect_equal(
        [older, newest], [want, f"8 active - {seen['key']}"], "the older versions, and the new one"
    )


@goal
def frozen_signer_does_not_stretch_the_overlap(work: Work, p: Params) -> None:
    seen = rehearsed(work, p)
    rotated = [f"7 retiring {end(p, NOW)} oldkey", f"8 active - {seen['key']}"]
    expect_equal(
        seen["frozen"]["keys"], ACTIVE if p.frozen == "refuse" else rotated, "the key file"
    )
    expect_equal(seen["history"]["keys"][-2:], rotated, "the key file with no frozen device")


@guard
def bad_names_are_still_refused(work: Work, p: Params) -> None:
    got = rehearsed(work, p)["unknown"]
    expect_equal([got["exit"], got["pushes"], got["keys"]], [["2"], [], ACTIVE], "a path as a name")
