import struct
from functools import reduce
from operator import xor
from typing import Any

from generators.checks import Params, Raised, Work, expect_equal, goal, guard, once

STAMP, INTERVAL = 1_750_000_020, 360
WORDS = [3001, 3054, 2990, 12]


def frame(words: list[int], check: str, heat: int = 123, version: int = 3) -> str:
    fields = struct.pack(">BBIHH", version, 7, STAMP, INTERVAL, heat)
    fields += bytes([181] * (version > 2)) + struct.pack(f">{len(words)}H", *words)
    body = bytes([0xA5, len(fields) + 3]) + fields
    parity, total = reduce(xor, body), sum(body)
    last = {"xor": parity, "inverted_xor": ~parity, "sum": total, "negated_sum": -total}[check]
    return (body + bytes([last % 256])).hex()


def level(word: int, p: Params) -> int:
    height = {"above_zero": word, "half_millimetres": word // 2, "centimetres": word * 10}
    return int(p.head_mm - word if p.level == "air_gap" else height[p.level] + p.zero_mm)


def battery(p: Params) -> int:
    return {"steps_of_20": 3620, "steps_of_25": 4525, "above_2000": 3810}[p.battery]


def heat(tenths: int, p: Params) -> int:
    signed = abs(tenths) | (0x8000 if tenths < 0 else 0)
    words = {"twos_complement": tenths % 0x10000, "sign_bit": signed, "offset": tenths + 400}
    return words[p.temperature]


AWKWARD = [frame(words, "xor", version=2) for words in ([0x0AA5, 9], [0xA504], [0xA5A5, 1], [2])]


@once
def seen(work: Work, p: Params) -> dict[str, Any]:
    good = frame(WORDS, p.checksum)
    frames = {
        "good": good,
        "short": frame([77], p.checksum),
        "damaged": good[:26] + "1f" + good[28:],
        "cold": frame(WORDS, p.checksum, heat(-17, p)),
        "warm": frame(WORDS, p.checksum, heat(184, p)),
        "echo": frame([0xFFFF, 0, 0x8123, 2500], p.checksum),
        "old": frame([2000, 0xFFFF, 0], "xor", 0xFFFB, version=2),
        "future": frame(WORDS, p.checksum, version=4),
    }
    cases = {name: ("decode", data) for name, data in frames.items()}
    cases["download"] = "split", "0d0a" + "4f4b".join(AWKWARD) + AWKWARD[0] + AWKWARD[1][:-4]
    calls = [(*case, p.zero_mm, p.head_mm) for case in cases.values()]
    return dict(zip(cases, work.call("probes/modem.py:receive", calls), strict=True))


def column(work: Work, p: Params, name: str, field: str) -> list[Any]:
    return [sample[field] for sample in seen(work, p)[name]["samples"]]


@goal
def battery_is_in_millivolts(work: Work, p: Params) -> None:
    expect_equal(seen(work, p)["good"]["battery_mv"], battery(p), "battery_mv")


@goal
def levels_are_above_chart_datum(work: Work, p: Params) -> None:
    expect_equal(column(work, p, "good", "level_mm"), [level(w, p) for w in WORDS], "levels")


@goal
def samples_are_timed_from_the_stamp(work: Work, p: Params) -> None:
    for name, count in (("good", 4), ("short", 1)):
        back = {"first_sample": 0, "last_sample": count - 1, "next_sample": count, "wake_up": -1}[
            p.stamp
        ]
        times = [STAMP + (n - back) * INTERVAL for n in range(count)]
        expect_equal(column(work, p, name, "at"), times, "times")


@goal
def temperature_is_right_on_both_sides_of_freezing(work: Work, p: Params) -> None:
    got = [seen(work, p)[name]["water_c"] for name in ("cold", "warm")]
    expect_equal(got, [-1.7, 18.4], "water_c", within=1e-6)


@goal
def only_lost_echoes_are_blank(work: Work, p: Params) -> None:
    blank = [n for n, mm in enumerate(column(work, p, "echo", "level_mm")) if mm is None]
    expect_equal(blank, {"ffff": [0], "zero": [1], "top_bit": [0, 2]}[p.no_echo], "blank samples")


@goal
def check_byte_tells_sound_from_damaged(work: Work, p: Params) -> None:
    got = [seen(work, p)[name]["intact"] for name in ("good", "short", "cold", "echo", "damaged")]
    expect_equal(got, [True, True, True, True, False], "intact")


@goal
def every_frame_arrives_fit_for_the_display(work: Work, p: Params) -> None:
    expect_equal(seen(work, p)["download"], [*AWKWARD, AWKWARD[0]], "the frames of a download")
    got = seen(work, p)["echo"]
    fields = got["station"], got["battery_mv"], got["intact"], got["samples"][3]["level_mm"]
    expect_equal(
        fields, (7, battery(p), True, level(2500, p)), "station, battery, intact, last level"
    )


@guard
def firmware_2_and_unknown_versions_are_as_before(work: Work, p: Params) -> None:
    got = seen(work, p)
    expect_equal(column(work, p, "old", "level_mm"), [2000 + p.zero_mm, None, p.zero_mm], "levels")
    expect_equal(column(work, p, "old", "at")[0], STAMP, "the first time")
    expect_equal((got["old"]["water_c"], got["old"]["intact"]), (-0.5, True), "firmware 2")
    expect_equal(got["future"], Raised("FrameError"), "firmware 4")
