from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once

NOW = 43200


@once
def seen(work: Work, p: Params) -> dict[str, Any]:
    queue = [{"number": n, "departs": NOW + 600 * n} for n in range(3, 14)]
    queue += [{"number": 0, "departs": NOW + 60}, {"number": 99, "departs": NOW}]
    queue += [{"number": 1, "departs": NOW + 600, "delay": 15}, {"number": 2, "departs": NOW + 900}]
    later = [{"departs": NOW + 60 * p.notice + extra} for extra in (0, 1)]
    views = {
        "time": [{"departs": at} for at in (87_000, 50_430, 50_429, 33_000)],
        "destination": [{"to": to} for to in ("Abcdefghijklmn", "Oxton", "Rémy/Est")],
        "platform": [{"platform": "4B"}, {"platform": "13"}, *later],
        "remark": [{"cancelled": True}, {"delay": 2}, {"delay": 11}, {"delay": 0}],
        "shown": queue,
        "moves": ["ZA-C", "AA E"],
        "lines": [{"to": "Sèvres-Nordstadt", "platform": "4B", "delay": 1}],
        "lines plain": [{}],
    }
    cases = [(name.split()[0], items) for name, items in views.items()]
    return dict(zip(views, work.call("probes/concourse.py:look", cases), strict=True))


@goal
def drums_go_round_past_their_last_flap(work: Work, p: Params) -> None:
    expect_equal(seen(work, p)["moves"], [(0, 15), (2, 1), (3, 2)], "moves")


@goal
def only_the_real_fault_is_mended_in_the_time(work: Work, p: Params) -> None:
    want = {
        "hour_24": [" 0.10", "14.00", "14.00", " 9.10"],
        "seconds": ["24.10", "14.01", "14.00", " 9.10"],
        "leading_blank": ["24.10", "14.00", "14.00", "09.10"],
    }
    expect_equal(seen(work, p)["time"], want[p.time], "time cells")


@goal
def only_the_real_fault_is_mended_in_the_destination(work: Work, p: Params) -> None:
    want = {
        "short": ["ABCDEFGHIJKL", "0XT0N", "R MY EST"],
        "letter_o": ["ABCDEFGHIJK", "OXTON", "R MY EST"],
        "accents": ["ABCDEFGHIJK", "0XT0N", "REMY EST"],
    }[p.destination]
    expect_equal(seen(work, p)["destination"], [name.ljust(12) for name in want], "destinations")


@goal
def only_the_real_fault_is_mended_in_the_platform(work: Work, p: Params) -> None:
    want = {
        "section": [" 4B", "12A", "  2", "   "],
        "thirteen": ["  4", " 13", "  2", "   "],
        "hidden": ["  4", "12A", "  2", "  2"],
    }
    expect_equal(seen(work, p)["platform"], want[p.platform], "platform cells")


@goal
def only_the_real_fault_is_mended_in_the_remark(work: Work, p: Params) -> None:
    want = {
        "enquire": ["CANCELLED", "ON TIME", "+15 MIN", "ON TIME"],
        "small_delay": ["ENQUIRE", "+5 MIN", "+15 MIN", "ON TIME"],
        "fives": ["ENQUIRE", "ON TIME", "+11 MIN", "ON TIME"],
    }[p.remark]
    expect_equal(seen(work, p)["remark"], [text.ljust(9) for text in want], "remark cells")


@goal
def only_the_real_fault_is_mended_in_the_rows(work: Work, p: Params) -> None:
    want = {
        "spare_row": list(range(1, p.row_count + 1)),
        "order": [2, 1, *range(3, p.row_count)],
        "early_removal": list(range(p.row_count - 1)),
    }
    expect_equal(seen(work, p)["shown"], want[p.rows], "the trains shown")


@goal
def a_whole_line_has_the_mends_and_the_quirks(work: Work, p: Params) -> None:
    names = {"short": "S VRES-N0RDS", "letter_o": "S VRES-NORD ", "accents": "SEVRES-N0RD "}
    name = names[p.destination]
    platform = " 4B" if p.platform == "section" else "  4"
    remark = "+5 MIN" if p.remark == "small_delay" else "ON TIME"
    expect_equal(seen(work, p)["lines"][0], f"12.05 {name} {platform} {remark:9}", "the line")


@guard
def an_ordinary_train_looks_as_it_did(work: Work, p: Params) -> None:
    want = ["12.05 ELM            2 ON TIME  ", *[" " * 32] * (p.row_count - 1)]
    expect_equal(seen(work, p)["lines plain"], want, "the board")
