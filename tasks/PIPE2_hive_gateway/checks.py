from base64 import b64encode
from typing import Any

from generators.checks import (
    Params,
    Work,
    expect_equal,
    goal,
    guard,
    once,
)
from generators.primitives import SeededRandom

Reading = tuple[str, float | None]
Trial = tuple[dict[str, Any], dict[str, Any]]  # An uplink, and what it must give.
HIVES = {"00ab": {"hive": "orchard-3", "tareGrams": 12340}}


def clock(second: int) -> str:
    return f"2026-02-11T04:30:{second:02}.000Z"


def channel(number: int, value: int) -> bytes:
    return bytes([number, 2]) + value.to_bytes(2, signed=value < 0)


def trial(
    payload: bytes,
    readings: list[Reading],
    error: str | None = None,
    second: int = 50,
    **changes: object,
) -> Trial:
    uplink = {"device": "00AB", "port": 2, "payload": b64encode(payload).decode()}
    uplink |= {"receivedAt": clock(50), "gateways": [{"id": "mill", "rssi": -90}]}
    records = [
        {"hive": "orchard-3", "at": clock(second), "metric": m, "value": v} for m, v in readings
    ]
    return uplink | changes, {"records": records, "error": error}


def trials(rng: SeededRandom, p: Params) -> dict[str, list[Trial]]:
    cold, warm, heavy = -rng.randint(1, 1500), rng.randint(2000, 3600), rng.randint(33000, 40000)
    frame = channel(2, warm)
    temp: list[Reading] = [("temp_c", warm / 100)]
    weight: list[Reading] = [("weight_kg", (heavy - 1234) / 100)]
    lifted: dict[str, list[Reading]] = {
        "signed": [("weight_kg", -2.34)],
        "clamped": [("weight_kg", 0)],
        "omitted": [],
    }
    dead: dict[str, list[Reading]] = {
        "omitted": [],
        "null": [("temp_c", None)],
        "fault_record": [("probe_fault", 1)],
    }
    heard = [(-101, 44), (-85, 47), (-118, 41), (-85, 45)]
    gateways = [{"id": rng.token(), "rssi": rssi, "time": clock(s)} for rssi, s in heard]
    second = {"earliest_gateway": 41, "strongest_gateway": 47, "network": 50}[p.timestamp]
    kept = {"skip": temp + weight, "stop": temp, "refuse": []}[p.unknown_channel]
    error = None if p.unknown_channel == "skip" else "unknown_channel"

    def battery(mv: int) -> list[Reading]:
        if p.battery == "only_low":
            return [("battery", mv)] if mv < p.low_mv else []
        return [
            ("battery", mv / 1000 if p.battery == "volts" else min(100, max(0, (mv - 3000) // 12)))
        ]

    return {
        "frost": [
            trial(channel(2, cold)[2:], [("temp_c", cold / 100)], port=1),
            trial(channel(2, cold), [("temp_c", cold / 100)]),
            trial(frame + frame[:3], [], "truncated"),
        ],
        "time": [
            trial(frame, temp, None, second, gateways=[{"id": "barn", "rssi": -60}, *gateways]),
            trial(frame, temp),
        ],
        "weight": [
            trial(channel(1, heavy), weight),
            trial(channel(1, 1234), [("weight_kg", 0)]),
            trial(channel(1, 1000) + frame, lifted[p.tare] + temp),
        ],
        "probe": [trial(channel(2, 0x7FFF) + frame, dead[p.dead_probe] + temp)],
        "battery": [
            trial(channel(3, mv), battery(mv)) for mv in (2900, p.low_mv - 1, p.low_mv, 3611, 4300)
        ],
        "channel": [trial(frame + bytes([9, 3, 1, 2, 3]) + channel(1, heavy), kept, error)],
        "old": [
            trial(frame[2:], temp, port=1, gateways=gateways),
            trial(frame, [], "unsupported_port", port=7),
            trial(frame, [], "unknown_device", device="FFFF"),
            trial(b"\1", [], "truncated", port=1),
        ],
    }


@once
def translated(work: Work, p: Params) -> list[Any]:
    cases = [(topic, *case) for topic, group in trials(work.rng, p).items() for case in group]
    results = work.call("src/gateway.js:translate", [(uplink, HIVES) for _, uplink, _ in cases])
    return list(zip(cases, results, strict=True))


def compare(work: Work, p: Params, wanted_topic: str) -> None:
    for (topic, uplink, want), got in translated(work, p):
        if topic == wanted_topic:
            expect_equal(got, want, f"the payload {uplink['payload']}", within=1e-9)


@goal
def frost_is_read_on_both_ports(work: Work, p: Params) -> None:
    compare(work, p, "frost")


@goal
def records_carry_the_agreed_time(work: Work, p: Params) -> None:
    compare(work, p, "time")


@goal
def weight_is_net_of_the_tare(work: Work, p: Params) -> None:
    compare(work, p, "weight")


@goal
def unplugged_probe_is_reported_as_agreed(work: Work, p: Params) -> None:
    compare(work, p, "probe")


@goal
def battery_is_reported_as_agreed(work: Work, p: Params) -> None:
    compare(work, p, "battery")


@goal
def unknown_channels_are_handled_as_agreed(work: Work, p: Params) -> None:
    compare(work, p, "channel")


@guard
def thermometers_and_errors_are_as_before(work: Work, p: Params) -> None:
    compare(work, p, "old")
