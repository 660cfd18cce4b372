from hashlib import sha256
from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

LIMIT = 2000
FULL = f"time peak\n{'7' * (LIMIT - 20)}\nlast 917\n"
HUGE = FULL * 3


def folder(files: dict[str, str], keep: int = 20) -> dict[str, str]:
    return files | {"rotate.conf": f"MAX_BYTES={LIMIT}\nKEEP={keep}\n"}


@once
def rotated(work: Work, p: Params) -> dict[str, Any]:
    spaced = f"{work.rng.words(1)[0]} meter.log"
    deep = {
        spaced: FULL,
        f"{spaced}.9.gz": "9\n",
        f"{spaced}.10.gz": "10\n",
        f"{spaced}.11": "11\n",
    }
    due = {
        "full.log": FULL,
        "under.log": FULL[1:],
        "void.log": "",
        "old.log": "x\n",
        "recent.log": "x\n",
    }
    due |= {"long.log": "x\n" * (p.lines + 1), "short.log": "x\n" * p.lines}
    ages = {"old.log": p.days * 86400 + 900, "recent.log": p.days * 86400 - 900, "void.log": 10**7}
    held = {"a.log": FULL, "a.pid": "4101\n", "b.log": FULL * 2, "b.pid": "4102\n"}
    mixed = {"a.log": FULL, "a.log.1": HUGE, "a.log.2": "2\n", "a.log.3.gz": "3\n", "b.log": HUGE}
    many = {"a.log": FULL, "a.log.1.gz": "1\n", "a.log.2.gz": "2\n", "a.log.3.gz": "3\n"}
    many["sent.sums"] = sha256(b"3\n").hexdigest() + "\n"
    runs = {
        "deep": (folder(deep), {}, False),
        "due": (folder(due), ages, False),
        "held": (folder(held), {}, False),
        "mixed": (folder(mixed), {}, False),
        "many": (folder(many, keep=2), {}, False),
        "locked": (folder({"a.log": FULL}), {}, True),
    }
    return dict(zip(runs, work.call("probes/vault.py:rotate", runs.values()), strict=True))


def archives(run: Any) -> dict[int, str]:
    """By number, compressed or not."""
    found = [
        (name.removesuffix(".gz").rpartition(".log."), text) for name, text in run["text"].items()
    ]
    by_number = {int(number): text for (_, dot, number), text in found if dot}
    expect(len(by_number) == sum(bool(parts[1]) for parts, _ in found), "an archive exists twice")
    return by_number


def fresh(p: Params) -> str:
    return {"empty": "", "header": "time peak\n", "last_line": "last 917\n"}[p.fresh]


@goal
def archives_past_the_ninth_survive_under_any_name(work: Work, p: Params) -> None:
    run = rotated(work, p)["deep"]
    expect_equal(archives(run), {1: FULL, 10: "9\n", 11: "10\n", 12: "11\n"}, "the archives")
    expect_equal([run["exit"], run["locked"]], [0, False], "the exit code and the lock")


@goal
def only_logs_that_are_due_are_rotated(work: Work, p: Params) -> None:
    run = rotated(work, p)["due"]
    names = ["full", *{"size": [], "size_or_age": ["old"], "size_or_lines": ["long"]}[p.due]]
    expect_equal(run["said"], [f"rotated {name}.log" for name in names], "the output")
    made = sorted(name.partition(".")[0] for name in run["text"] if ".log.1" in name)
    expect_equal(made, names, "the logs that have an archive")


@goal
def the_right_archives_are_compressed(work: Work, p: Params) -> None:
    want = {
        "all": "a.log.1.gz a.log.2.gz a.log.3.gz a.log.4.gz b.log.1.gz",
        "all_but_newest": "a.log.1 a.log.2.gz a.log.3.gz a.log.4.gz b.log.1",
        "large_only": "a.log.1 a.log.2.gz a.log.3 a.log.4.gz b.log.1.gz",
    }[p.compress].split()
    got = {
        name: text for name, text in rotated(work, p)["mixed"]["text"].items() if ".log." in name
    }
    expect_equal(got, dict(zip(want, [FULL, HUGE, "2\n", "3\n", HUGE], strict=True)), "archives")


@goal
def archives_beyond_the_limit_go_where_they_should(work: Work, p: Params) -> None:
    run = rotated(work, p)["many"]
    unsent = {3: "2\n"} if p.overflow == "delete_if_sent" else {}
    expect_equal(archives(run), {1: FULL, 2: "1\n"} | unsent, "the archives")
    attic = "3\n2\n" if p.overflow == "attic" else None
    expect_equal(run["text"].get("attic/a.log"), attic, "the attic")


@goal
def the_new_log_starts_as_the_standard_says(work: Work, p: Params) -> None:
    run = rotated(work, p)["mixed"]
    expect_equal([run["text"]["a.log"], run["mode"]["a.log"]], [fresh(p), "640"], "text and mode")


@goal
def a_log_that_is_held_open_is_handled(work: Work, p: Params) -> None:
    run = rotated(work, p)["held"]
    names = ["b.log"] if p.held_open == "skip" else ["a.log", "b.log"]
    expect_equal(run["said"], [f"rotated {name}" for name in names], "the output")
    expect_equal(run["same_file"]["b.log"], p.held_open != "reopen", "whether the inode stays")
    expect(len(run["text"]["b.log"]) < LIMIT, "the log is still full")
    pids = ["4101", "4102"] if p.held_open == "reopen" else []
    expect_equal(sorted(run["text"].get("reopen", "").split()), pids, "the reopen list")


@guard
def a_locked_folder_is_left_alone(work: Work, p: Params) -> None:
    run = rotated(work, p)["locked"]
    expect_equal([run["exit"], run["locked"], run["text"]], [75, True, folder({"a.log": FULL})])
