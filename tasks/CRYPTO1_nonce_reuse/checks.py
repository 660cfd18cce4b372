from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

STATION = 0x0A0B0C0D
READING, ALARM = [1, "ice -12"], [9, "lake"]


def nonce(layout: str, counter: int) -> str:
    if layout == "little_endian":
        return (STATION.to_bytes(4, "little") + counter.to_bytes(8, "little")).hex()
    return (
        f"{counter:016x}{STATION:08x}"
        if layout == "counter_first"
        else f"{STATION:08x}{counter:016x}"
    )


def position(item: Any) -> Any:
    """A frame's key id and counter in whichever layout it has, since one goal alone judges that."""
    if not isinstance(item, str) or not item.startswith("02"):
        return item
    data = bytes.fromhex(item[6:30])
    if data[:4] == STATION.to_bytes(4, "little"):
        return [int(item[2:4], 16), int.from_bytes(data[4:], "little")]
    return [int(item[2:4], 16), int.from_bytes(data.replace(STATION.to_bytes(4), b""))]


def covered(p: Params, counter: int) -> int:
    ahead = {"each": 1, "block": p.block, "boot_epoch": 4096 - counter % 4096}
    return counter + int(ahead[p.reserve])


@once
def bench(work: Work, p: Params) -> dict[str, Any]:
    ring = {str(key_id): work.rng.token(64) for key_id in (2, 5, 7, 11)}
    start = work.rng.randint(300, 3000)
    state = {"sealer": {"key": 5, "next": start}}
    last = {"sealer": {"key": 5, "next": p.key_limit - 1}}
    kept = [f"020501{nonce(p.layout, n)}{'00' * 20}" for n in (start - 1, start)]
    outbox = {"outbox": {"frames": kept, "unsent": 0}}
    old = {"outbox": {"frames": ["01" + kept[0][2:]], "unsent": 1}}
    runs: dict[str, tuple[Any, list[Any]]] = {
        "plain": (state, [READING, ALARM]),
        "reboots": (
            state,
            [READING, READING, READING, "close", "record", "reboot", "reboot", READING, "record"],
        ),
        "cuts": (
            state,
            [
                "cut",
                READING,
                "mend",
                READING,
                "reboot",
                "cut",
                READING,
                "mend",
                READING,
                "reboot",
                READING,
            ],
        ),
        "missing": (outbox, [READING, READING]),
        "corrupt": (outbox | {"sealer": "corrupt"}, [READING, READING]),
        "old outbox": (old, [READING]),
        "no outbox": ({}, [READING]),
        "spent": (last, [READING, READING, ALARM, READING]),
        "last key": ({"sealer": {"key": 11, "next": p.key_limit + 3}}, [READING]),
        "spent, reboot": (last, [READING, "reboot", ALARM, "reboot", ALARM]),
        "long": (state, [[1, "x" * 301], [1, "x" * 300]]),
    }
    results = work.call("probes/bench.py:run", [(STATION, ring, *run) for run in runs.values()])
    return dict(zip(runs, results, strict=True)) | {"start": start, "key": ring["5"]}


def expect_run(work: Work, p: Params, name: str, want: list[Any]) -> None:
    got = bench(work, p)[name]
    expect(isinstance(got, list), f"{name}: {got!r}")
    expect_equal([position(item) for item in got], want, f"{name}: key ids and counters")


@goal
def nonce_has_the_agreed_layout(work: Work, p: Params) -> None:
    seen = bench(work, p)
    want = [
        "020501" + nonce(p.layout, seen["start"]),
        "020509" + nonce(p.layout, seen["start"] + 1),
    ]
    expect_equal([frame[:30] for frame in seen["plain"]], want, "headers and nonces")


@goal
def frame_is_bound_to_the_agreed_data(work: Work, p: Params) -> None:
    seen, network = bench(work, p), p.network.encode().hex()
    bound = {
        "header": "020509",
        "header_and_network": "020509" + network,
        "key_and_channel": "0509",
    }
    # No work is imported here, so the frame is opened by the library alone.
    opened = work.result("probes/base.py:decrypt", seen["key"], seen["plain"][1], bound[p.bound])
    expect_equal(opened, ALARM[1], "the payload that the base station reads")


@goal
def counters_are_reserved_in_flash_as_agreed(work: Work, p: Params) -> None:
    start = bench(work, p)["start"]
    after = max(covered(p, start), start + 3)
    records = [{"key": 5, "next": n} for n in (after, covered(p, after))]
    frames = [[5, start + n] for n in range(3)]
    expect_run(work, p, "reboots", [*frames, records[0], [5, after], records[1]])


@goal
def power_cuts_never_repeat_a_nonce(work: Work, p: Params) -> None:
    seen = bench(work, p)
    refused, first, again, second, third = map(position, seen["cuts"])
    expect_equal([refused, again], ["FlashError"] * 2, "sealing while flash cannot be written")
    expect_equal(first, [5, seen["start"]], "the frame after a failed write")
    expect(first < second < third, f"counters across reboots: {first}, {second}, {third}")


@goal
def lost_state_is_handled_as_agreed(work: Work, p: Params) -> None:
    start = bench(work, p)["start"]
    want: dict[str, list[Any]] = {
        "refuse": ["SealError"] * 2,
        "next_key": [[11, 0], [11, 1]],
        "from_outbox": [[5, start + 10000], [5, start + 10001]],
    }
    for name in ("missing", "corrupt"):
        expect_run(work, p, name, want[p.lost_state])
    for name in ("old outbox", "no outbox"):
        expect_run(work, p, name, [[11, 0] if p.lost_state == "next_key" else "SealError"])


@goal
def spent_key_is_handled_as_agreed(work: Work, p: Params) -> None:
    want: dict[str, list[Any]] = {
        "refuse": ["SealError"] * 3,
        "next_key": [[7, 0], [7, 1], [7, 2]],
        "alarms_only": ["SealError", [5, p.key_limit], "SealError"],
    }
    expect_run(work, p, "spent", [[5, p.key_limit - 1], *want[p.spent_key]])
    expect_run(work, p, "last key", ["SealError"])


@goal
def end_of_a_key_survives_reboots(work: Work, p: Params) -> None:
    after = covered(p, p.key_limit - 1)
    want: dict[str, list[Any]] = {
        "refuse": ["SealError"] * 2,
        "next_key": [[7, 0], [7, covered(p, 0)]],
        "alarms_only": [[5, after], [5, covered(p, after)]],
    }
    expect_run(work, p, "spent, reboot", [[5, p.key_limit - 1], *want[p.spent_key]])


@guard
def payload_limit_still_holds(work: Work, p: Params) -> None:
    refused, frame = bench(work, p)["long"]
    expect_equal([refused, len(frame) // 2], ["ValueError", 331], "301 bytes, then 300")
