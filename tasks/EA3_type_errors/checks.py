from functools import reduce
from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once, parse

Case = tuple[str, int, int, int, object]  # A line for the bench, and its answer.
TAG = 0x0000_CE80_1234_ABCD


def between(before: int, after: int, p: Params) -> int:
    if p.counter == "restarts":
        return after if after < before else after - before
    return (after - before) % (1 << (16 if p.counter == "wraps_16" else 20))


def field(grams: int, p: Params) -> int:
    return {
        "saturate": min(grams, 65535),
        "marker": grams if grams <= 65000 else 0xFFFE,
        "coarse": grams if grams < 0x8000 else 0x8000 | min(grams // 100, 0x7FFF),
    }[p.too_much]


def mean(total: int, p: Params) -> int:
    sign = -1 if total < 0 else 1
    nearest = sign * ((abs(total) + 3) // 6)
    return {"toward_zero": int(total / 6), "down": total // 6, "nearest": nearest}[p.rounding]


def cases(p: Params) -> dict[str, list[Case]]:
    registers = [(0xFFF0, 0x10), (0xFFFF0, 0x25), (0x100, 0x500180), (7, 7), (0x800009, 0x0B)]
    weights = [32767, 32768, 65000, 65001, 65535, 65536, 412_399, 4_000_000]
    sessions = [(0xFF00, 0x300, 90_000), (0xFFF00, 0x200, 150_000), (0x40, 0x540, 3_400_000)]
    lure, owed = p.lure * (p.overfed == "lure"), 700 * (p.overfed == "owed")
    frame = bytes([0x7E, 3, 255]) + TAG.to_bytes(8) + (14_200).to_bytes(2)
    frame += bytes([reduce(lambda check, byte: (check * 3 + byte) % 256, frame, 0)])
    return {
        "pulses_between": [("p", a, b, 0, between(a, b, p)) for a, b in registers],
        "pulses_to_grams": [("g", n, 2_499, 0, n * 2_499 // 1000) for n in (3, 2_000_777, 10**9)],
        "yield_field": [("y", grams, 0, 0, field(grams, p)) for grams in weights],
        "mean_tenths": [("m", -40, n + 40, 0, mean(n, p)) for n in (-61, -63, -65, -60, 63, 62)],
        "same_animal": [
            ("t", TAG, TAG ^ (1 << bit), 0, int(bit >= p.tag_bits))
            for bit in (0, 32, 37, 38, 47, 48, 62)
        ],
        "ration_dispense": [
            ("r", 5000, 5700, 0, [lure, 5700, owed]),
            ("r", 5000, 5000, 0, [lure, 5000, 0]),
            ("r", 5000, 4999, 0, [1, 5000, 0]),
        ],
        "a_whole_session": [
            ("s", a, b, mg, field(between(a, b, p) * mg // 1000, p)) for a, b, mg in sessions
        ],
        "intended": [("n", 255, 0, 0, 0), ("f", 255, TAG, 14_200, frame.hex())],
    }


@once
def answers(work: Work, p: Params) -> dict[str, list[Any]]:
    work.build("gcc -w -pipe -Isrc -o /tmp/bench /tmp/probes/bench.c src/*.c")
    lines = [" ".join(map(str, case[:4])) for group in cases(p).values() for case in group]
    results = iter(parse(work.run("/tmp/bench", stdin="\n".join(lines)).stdout, "jsonl"))
    return {name: [next(results, None) for _ in group] for name, group in cases(p).items()}


def compare(work: Work, p: Params, name: str) -> None:
    for case, got in zip(cases(p)[name], answers(work, p)[name], strict=True):
        expect_equal(got, case[4], f"{name} on {case[1:4]}")


FINDINGS = ["pulses_between", "pulses_to_grams", "yield_field", "mean_tenths", "same_animal"]


@goal_for_each([*FINDINGS, "ration_dispense", "a_whole_session"])
def arithmetic_is_right_in(work: Work, p: Params, name: str) -> None:
    compare(work, p, name)


@guard
def intended_wrapping_and_the_header_are_kept(work: Work, p: Params) -> None:
    work.expect_unchanged("src/stall.h")
    compare(work, p, "intended")
