import struct
from typing import Any, NamedTuple

from generators.checks import Params, Work, expect_equal, goal, guard, once

STEPS = {"two_degrees": 180, "full_byte": 256, "sixteen_points": 16}
BUILD = "gcc -Ifirmware -o /tmp/transmit /tmp/probes/transmit.c firmware/frame.c -lm"


class Sample(NamedTuple):
    """The defaults are figures that no rule touches."""

    version: int
    buoy: int
    sequence: int
    temp_ok: int = 1
    temp_mc: int = 8400
    height_mm: int = 1700
    bearing: int = 0


def on_air(s: Sample, p: Params) -> tuple[bytes, dict[str, object]]:
    """The sample's frame, which may be empty, and the reading that it stands for."""
    reading: dict[str, object] = dict(version=s.version, buoy=s.buoy, sequence=s.sequence)
    body = struct.pack(">BHB", s.version, s.buoy, s.sequence)
    if s.version == 1:
        temp, height = int(s.temp_mc / 100), s.height_mm // 100
        body += struct.pack(">hB", temp, height)
        reading |= dict(temp_c=temp / 10, height_m=height / 10, bearing_deg=None, clipped=False)
    else:
        over, height = s.height_mm // 10 > p.most_cm, min(s.height_mm // 10, p.most_cm)
        if over and p.rogue_wave == "refuse":
            return b"", {}
        temp = {
            "nearest": int((s.temp_mc + (5 if s.temp_mc > 0 else -5)) / 10),
            "toward_zero": int(s.temp_mc / 10),
            "floor": s.temp_mc // 10,
        }[p.rounding]
        dead = {"sentinel": b"\x7f\xff", "flag": b"\0\0", "omitted": b""}[p.dead_sensor]
        clipped, steps = over and p.rogue_wave == "clamp_and_flag", STEPS[p.compass]
        step = (s.bearing * steps + 180) // 360 % steps
        body += bytes([0x80 * clipped + (not s.temp_ok and p.dead_sensor != "sentinel")])
        body += (struct.pack(">h", temp) if s.temp_ok else dead) + struct.pack(">HB", height, step)
        reading |= dict(temp_c=temp / 100 if s.temp_ok else None, height_m=height / 100)
        reading |= dict(bearing_deg=step * 360 / steps, clipped=clipped)
    crc = 0xFF
    for byte in body:
        crc ^= byte
        for _ in range(8):
            crc = ((crc << 1) ^ (p.poly if crc & 0x80 else 0)) & 0xFF
    return bytes([p.sync, *body, crc]), reading


def passes(work: Work, p: Params) -> dict[str, list[Sample]]:
    buoy, most = work.rng.randint(300, 9000), p.most_cm * 10
    old, new = Sample(1, buoy, 9), Sample(2, buoy, 9)
    temps = [12344, 12345, 12349, -1234, -1235, -1231, -4, 0]
    return {
        "old": [old, old, old._replace(temp_mc=21300, height_mm=9900)],
        "cold": [old._replace(temp_mc=-1800), new._replace(temp_mc=-1750, height_mm=3219)],
        "temps": [Sample(2, buoy, n, temp_mc=temp) for n, temp in enumerate(temps)],
        "dead": [Sample(2, buoy, 1, 0, 4560), Sample(2, buoy, 2, 1, 0), Sample(2, buoy, 3, 0)],
        "waves": [Sample(2, buoy, n, height_mm=most + mm) for n, mm in enumerate([9, 10, 655360])],
        "compass": [Sample(2, buoy, n, bearing=b) for n, b in enumerate([1, 11, 12, 181, 359])],
        "repeats": [new, old, new._replace(buoy=7), new._replace(height_mm=900), old],
        "storm": [
            Sample(2, buoy, 1, 0, 77, most + 500, 200),
            Sample(2, buoy, 2, 1, -1239, 7004, 95),
            Sample(2, buoy, 3, 0, 0, 6120, 301),
            Sample(2, buoy, 4, 1, 1238, 5000, 44),
        ],
    }


def kept(readings: list[dict[str, object]], p: Params) -> list[dict[str, object]]:
    keys = [(r["buoy"], r["sequence"]) if r["version"] == 2 else n for n, r in enumerate(readings)]
    rivals = {"first": lambda n: keys[:n], "last": lambda n: keys[n + 1 :], "all": lambda n: []}
    others: Any = rivals[p.repeats]
    return [r for n, r in enumerate(readings) if keys[n] not in others(n)]


@once
def link(work: Work, p: Params) -> dict[str, Any]:
    """Each end is held to the note, and never to the other end."""
    groups = passes(work, p)
    work.build(BUILD)
    lines = [" ".join(map(str, s)) for samples in groups.values() for s in samples]
    sent = iter(work.run("/tmp/transmit", stdin="\n".join(lines)).stdout.splitlines())
    captures = []
    for samples in groups.values():
        frames = [frame for s in samples if (frame := on_air(s, p)[0])]
        damaged = frames[0][:-1] + bytes([frames[0][-1] ^ 1])
        captures.append((b"\0" + damaged + b"".join(frames) + frames[0][:4]).hex())
    heard = work.call("probes/radio.py:hear", captures)
    return {
        name: ([(tuple(s), next(sent, None)) for s in samples], readings)
        for (name, samples), readings in zip(groups.items(), heard, strict=True)
    }


def expect_pass(work: Work, p: Params, name: str) -> None:
    sent, heard = link(work, p)[name]
    readings = []
    for fields, got in sent:
        frame, reading = on_air(sample := Sample(*fields), p)
        expect_equal(got, frame.hex() or "none", f"the frame for {sample}")
        readings += [reading] if frame else []
    expect_equal(heard, kept(readings, p), "the readings on shore", within=1e-6)


@goal
def freezing_water_is_read_in_both_versions(work: Work, p: Params) -> None:
    expect_pass(work, p, "cold")


@goal
def temperature_is_rounded_as_agreed(work: Work, p: Params) -> None:
    expect_pass(work, p, "temps")


@goal
def dead_thermistor_is_signalled(work: Work, p: Params) -> None:
    expect_pass(work, p, "dead")


@goal
def height_past_calibration_is_handled(work: Work, p: Params) -> None:
    expect_pass(work, p, "waves")


@goal
def bearing_is_sent_in_steps(work: Work, p: Params) -> None:
    expect_pass(work, p, "compass")


@goal
def repeated_frames_are_handled(work: Work, p: Params) -> None:
    expect_pass(work, p, "repeats")


@goal
def storm_with_a_failing_sensor_gets_through(work: Work, p: Params) -> None:
    expect_pass(work, p, "storm")


@guard
def old_buoys_still_work(work: Work, p: Params) -> None:
    expect_pass(work, p, "old")
