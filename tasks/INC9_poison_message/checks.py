import json
from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

DAY = 86400


def put(name: str, fails: str = "", folder: str = "") -> tuple[object, ...]:
    return "put", folder or name, json.dumps({"name": name, "fails": fails}), 0


@once
def played(work: Work, p: Params) -> dict[str, Any]:
    folder, wait = work.rng.words(1)[0], p.retry_s

    def rounds(count: int, start: int = 0) -> list[tuple[object, ...]]:
        return [("drain", start + n * wait) for n in range(count)]

    doomed, later = rounds(p.tries), 50 * wait
    runs = {
        "poison": [
            put("a", "varies"),
            ("put", "x", '{"name": ', 0),
            ("put", "y", "[1]", 0),
            put("b"),
            ("drain", 0),
            ("drain", wait - 1),
            *rounds(p.tries, wait),
        ],
        "hopeless": [put("u", "Unreadable"), put("t", "TooLarge"), *doomed],
        "crash": [put("k", "kill"), put("b"), ("drain", 0)],
        "folder": [put("a", "varies", folder), put("b", folder=folder), put("c"), *doomed],
        "outage": [put("s", "ServiceDown"), put("b"), *rounds(p.tries + 1), *rounds(p.tries, DAY)],
        "twin": [
            put("a", "varies"),
            *doomed,
            ("put", "other", put("a", "varies")[2], later),
            ("drain", later),
        ],
        "revive": [
            put("a", "varies"),
            *doomed,
            put("b"),
            ("revive", 2, later),
            ("revive", 1, later),
            *rounds(p.tries, later),
        ],
        "crashed_folder": [put("k", "kill", folder), put("b", folder=folder), ("drain", 0)],
        "plain": [put("a"), put("b", folder="a"), ("drain", 0), ("revive", 1, 0), ("counts",)],
    }
    return dict(zip(runs, work.call("probes/line.py:play", runs.values()), strict=True))


def kills(p: Params) -> str:
    return "k" * int({"like_a_failure": p.tries, "second": 2, "first": 1}[p.crash])


@goal
def a_failing_message_no_longer_blocks_the_queue(work: Work, p: Params) -> None:
    run = played(work, p)["poison"]
    expect_equal(
        run["seen"][4:], ["ab", "", *"a" * (p.tries - 1), ""], "the sheets tried in each round"
    )
    expect_equal(
        run["rows"], ["1 RuntimeError", "2 malformed", "3 malformed", "4 done"], "the table"
    )


@goal
def hopeless_failures_are_not_tried_again(work: Work, p: Params) -> None:
    run = played(work, p)["hopeless"]
    want = {"unreadable": "u" + "t" * p.tries, "also_too_large": "ut", "same_twice": "utut"}
    expect_equal(
        ["".join(run["seen"][2:]), run["rows"]],
        [want[p.hopeless], ["1 Unreadable", "2 TooLarge"]],
        "calls and table",
    )


@goal
def a_message_that_kills_the_worker_is_set_aside(work: Work, p: Params) -> None:
    run = played(work, p)["crash"]
    expect_equal(
        [run["seen"][-1], run["rows"]], [kills(p) + "b", ["1 crashed", "2 done"]], "calls and table"
    )


@goal
def sheets_of_a_folder_wait_as_the_runbook_says(work: Work, p: Params) -> None:
    rest = "a" * (p.tries - 1)
    want = {"waits": f"ac{rest}b", "free": f"abc{rest}", "waits_even_for_dead": f"ac{rest}"}
    expect_equal("".join(played(work, p)["folder"]["seen"][3:]), want[p.folder], "the calls")


@goal
def an_outage_is_not_held_against_a_sheet(work: Work, p: Params) -> None:
    run = played(work, p)["outage"]
    first = "s" if p.outage == "whole_queue" else "sb"
    expect_equal(run["seen"][2:], [first, *"s" * (2 * p.tries)], "the sheets tried in each round")
    expect_equal(
        run["rows"][0], "1 ServiceDown" if p.outage == "counts_late" else "1 ready", "a day later"
    )


@goal
def a_resent_dead_scan_is_handled(work: Work, p: Params) -> None:
    run = played(work, p)["twin"]
    want = {"tried": [2, "a", "2 ready"], "buried": [2, "", "2 duplicate"], "dropped": [1, ""]}[
        p.twin
    ]
    expect_equal(run["rows"][0], "1 RuntimeError", "the first copy")
    expect_equal([*run["seen"][-2:], *run["rows"][1:]], want, "the id, the calls and the new row")


@goal
def a_revived_message_runs_as_the_runbook_says(work: Work, p: Params) -> None:
    seen = played(work, p)["revive"]["seen"][p.tries + 2 :]
    rest = "a" * (p.tries - 1)
    want = {"fresh": [1, f"ab{rest}"], "last_chance": [1, "ab"], "at_the_back": [3, f"ba{rest}"]}[
        p.revive
    ]
    expect_equal(
        [*seen[:2], "".join(seen[2:])], ["refused", *want], "two revivals, and the calls after"
    )


@goal
def a_crash_leaves_its_folder_as_the_runbook_says(work: Work, p: Params) -> None:
    run = played(work, p)["crashed_folder"]
    held = p.folder == "waits_even_for_dead"
    want = [kills(p) + "b" * (not held), ["1 crashed", "2 ready" if held else "2 done"]]
    expect_equal([run["seen"][-1], run["rows"]], want, "calls and table")


@guard
def sound_sheets_still_go_through_in_order(work: Work, p: Params) -> None:
    expect_equal(played(work, p)["plain"]["seen"], [1, 2, "ab", "refused", {"done": 2}])
