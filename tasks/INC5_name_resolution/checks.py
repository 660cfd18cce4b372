from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

A, B, SHIP, LAB = "192.0.2.1", "192.0.2.2", "10.0.0.2", "10.0.8.2"
CONFIG = f"""default {A} {B}
route ship.test {SHIP}
route lab.ship.test {LAB}
search one.example.com two.example.com
vital mail.example.com
"""
HOSTS = "10.0.9.1 Winch.example.com\n10.0.9.2 gone.one.example.com\n"
DOWN = {A: "timeout", B: "SERVFAIL"}
TTL = 300


@once
def cruised(work: Work, p: Params) -> dict[str, Any]:
    address = [f"192.0.2.{work.rng.randint(100, 200)}"]
    names = "mail", "www", "winch", "a", "b", "c", "d"
    records: dict[str, object] = {f"{name}.example.com": address for name in names}
    records |= {"ctd.lab.ship.test": address, "myship.test": address}
    records |= {"loop.example.com": "loop.example.com", "alias.example.com": "www.example.com"}
    mail, www, ashore, aboard = (
        "mail.example.com.",
        "www.example.com.",
        "x.example.com.",
        "x.ship.test.",
    )
    a, b, c, d = (f"{name}.example.com." for name in "abcd")
    runs = {
        "outage": [DOWN, "mail", mail, {}, "MAIL.example.com.", mail],
        "search": ["x.y", "x", "X.z."],
        "routes": ["ctd.lab.ship.test.", "myship.test.", aboard],
        "servers": [{A: "timeout"}, a, {}, 59, b, 1, c, {B: "SERVFAIL"}, d],
        "negative": [ashore, aboard, p.cap_s - 1, ashore, aboard, 1, ashore, aboard, TTL, ashore],
        "stale": [mail, www, DOWN, TTL, mail, www, p.stale_s, mail, www],
        "hosts": ["winch.example.com.", "gone"],
        "hosts_down": [www, "winch.example.com.", TTL, DOWN, "winch.example.com.", www],
        "aliases": ["alias.example.com.", www, "loop.example.com."],
    }
    results = work.call(
        "probes/cruise.py:play", [(CONFIG, HOSTS, records, steps) for steps in runs.values()]
    )
    return dict(zip(runs, results, strict=True)) | {"address": address}


def column(work: Work, p: Params, run: str, field: str) -> list[Any]:
    return [step[field] for step in cruised(work, p)[run]]


@goal
def an_outage_is_not_remembered_as_a_missing_name(work: Work, p: Params) -> None:
    address = cruised(work, p)["address"]
    expect_equal(
        column(work, p, "outage", "result"), ["NoAnswer", "NoAnswer", address, address], "results"
    )
    names = column(work, p, "outage", "names")
    expect_equal(
        [names[0], names[-1]], [["mail.one.example.com"], []], "the first and last questions"
    )


@goal
def candidates_are_tried_in_the_right_order(work: Work, p: Params) -> None:
    searched = ["x.y.one.example.com", "x.y.two.example.com"]
    dotted = {
        "itself_first": ["x.y", *searched],
        "search_first": [*searched, "x.y"],
        "itself_only": ["x.y"],
    }
    want = [dotted[p.dotted], ["x.one.example.com", "x.two.example.com"], ["x.z"]]
    expect_equal(column(work, p, "search", "names"), want, "the names asked for")


@goal
def questions_go_to_the_right_route(work: Work, p: Params) -> None:
    want = [
        [SHIP if p.route == "first_listed" else LAB],
        [A],
        [SHIP, A] if p.route == "longest_then_default" else [SHIP],
    ]
    expect_equal(column(work, p, "routes", "servers"), want, "the servers asked")


@goal
def servers_are_tried_in_the_right_order(work: Work, p: Params) -> None:
    later = {
        "as_listed": [[A], [A], [A]],
        "last_good": [[B], [B], [B, A]],
        "benched": [[B], [A], [A]],
    }
    expect_equal(
        column(work, p, "servers", "servers"), [[A, B], *later[p.servers]], "the servers asked"
    )


@goal
def missing_names_are_cached_for_the_right_time(work: Work, p: Params) -> None:
    asked = [bool(names) for names in column(work, p, "negative", "names")[2:]]
    aboard, capped = p.negative == "not_on_board", p.negative == "capped"
    expect_equal(
        asked, [False, aboard, capped, aboard or capped, True], "whether a server was asked"
    )


@goal
def expired_answers_are_used_only_as_allowed(work: Work, p: Params) -> None:
    old, none = cruised(work, p)["address"], "NoAnswer"
    want = {
        "never": [none] * 4,
        "for_a_while": [old, old, none, none],
        "vital_only": [old, none] * 2,
    }
    expect_equal(column(work, p, "stale", "result")[2:], want[p.stale], "results in an outage")


@goal
def the_hosts_file_has_its_agreed_place(work: Work, p: Params) -> None:
    listed, found = ["10.0.9.1"], cruised(work, p)["address"]
    winch = {"override": listed, "last_resort": found, "merged": listed + found}[p.hosts]
    expect_equal(column(work, p, "hosts", "result"), [winch, ["10.0.9.2"]], "results")


@goal
def the_hosts_file_and_old_answers_meet_in_an_outage(work: Work, p: Params) -> None:
    listed, found = ["10.0.9.1"], cruised(work, p)["address"]
    winch = {"override": listed, "last_resort": found, "merged": listed + found}[p.hosts]
    later = [winch, found] if p.stale == "for_a_while" else [listed, "NoAnswer"]
    expect_equal(column(work, p, "hosts_down", "result")[1:], [winch, *later], "results")


@guard
def aliases_are_still_followed_and_bounded(work: Work, p: Params) -> None:
    address = cruised(work, p)["address"]
    expect_equal(column(work, p, "aliases", "result"), [address, address, "NoAnswer"], "results")
    expect_equal(column(work, p, "aliases", "names")[1], [], "questions for a cached name")
