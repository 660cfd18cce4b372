from collections.abc import Callable
from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

Command = dict[str, Any]


def framed(body: str) -> str:
    return f"<{body}*{sum(body.encode()) % 256:02X}>"


class Booth:
    """A model of the bridge. It notes the steps that it is put through, and what must come out."""

    def __init__(self, p: Params) -> None:
        self.p = p
        self.steps: list[object] = []
        self.log: list[object] = []
        self.waiting: list[Command] = []
        self.flight: Command = {}
        self.number = -1
        self.alarms: set[int] = set()

    def end(self, command: Command, status: str) -> None:
        self.log.append({"type": "result", "id": command["id"], "status": status})

    def transmit(self) -> None:
        c, order = self.flight, "ST"
        if c["type"] == "light":
            value = round(c["level"] ** (2 if self.p.dimming == "square" else 1) * 255)
            least = 12 if self.p.dimming == "never_dark" and c["level"] else 0
            order = f"LV,{c['channel']},{max(value, least):03}"
        elif c["type"] == "slew":
            shown = c["azimuth"]
            turns = {"from_north": shown, "from_south": shown + 180, "anticlockwise": -shown}
            order = f"AZ,{round(turns[self.p.azimuth] * 10) % 3600:04}"
        self.log.append(framed(f"{self.number:02},{order}"))

    def send_next(self) -> None:
        self.flight = self.waiting.pop(0) if self.waiting else {}
        if self.flight:
            self.number = (self.number + 1) % 100
            self.transmit()

    def drop(self, status: str, matches: Callable[[Command], bool]) -> None:
        for command in filter(matches, self.waiting):
            self.end(command, status)
        self.waiting = [command for command in self.waiting if not matches(command)]

    def show(self, kind: str, **figures: float) -> None:
        command = {"id": f"c{len(self.steps)}", "type": kind, **figures}
        self.steps.append(dict(command))
        place = len(self.waiting)
        if kind == "halt":
            kinds = {"flush_all": ("light", "slew"), "flush_motion": ("slew",), "overtake": ()}
            self.drop("cancelled", lambda other: other["type"] in kinds[self.p.halt])
            place = 0
        elif kind == "light" and self.p.coalesce != "never":
            channels = [other.get("channel") for other in self.waiting]
            if self.p.coalesce == "in_place" and figures["channel"] in channels:
                place = channels.index(figures["channel"])
            self.drop("superseded", lambda other: other.get("channel") == figures["channel"])
        self.waiting.insert(place, command)
        if not self.flight:
            self.send_next()

    def light(self, channel: int, level: float = 1) -> None:
        self.show("light", channel=channel, level=level)

    def reply(self, kind: str = "OK") -> None:
        text = framed(f"{self.number:02},{kind}") + "\r\n"
        self.steps += [text[:4], text[4:]]
        if kind == "BY" and self.p.busy != "fail":
            self.flight["refusals"] = self.flight.get("refusals", 0) + 1
        if kind != "BY" or self.flight.get("refusals", self.p.tries) == self.p.tries:
            self.end(self.flight, "done" if kind == "OK" else "failed")
        elif self.p.busy == "retry_same":
            return self.transmit()
        else:
            self.waiting.append(self.flight)
        return self.send_next()

    def drain(self, kind: str = "OK") -> None:
        while self.flight:
            self.reply(kind)

    def silence(self) -> None:
        self.steps.append(self.p.reply_ms)
        if self.p.silence == "resend" and not self.flight.get("resent"):
            self.flight["resent"] = True
            return self.transmit()
        self.end(self.flight, "timeout")
        self.drop("cancelled", lambda _: self.p.silence == "drop_all")
        return self.send_next()

    def report(self, *reports: tuple[int, bool]) -> None:
        self.steps.append("".join(framed(f"--,AL,{code},{on:d}") for code, on in reports))
        for code, on in reports:
            changed = on != (code in self.alarms)
            if {"every_report": True, "changes": changed}.get(self.p.alarms, changed and on):
                name = {1: "lamp", 2: "overheat", 3: "limit"}.get(code, f"code-{code}")
                self.log.append({"type": "alarm", "name": name, "active": on})
            self.alarms = self.alarms | {code} if on else self.alarms - {code}


def one_command_at_a_time_on_a_noisy_line(b: Booth) -> None:
    b.light(1)
    b.light(2, 0)
    b.steps += ["\0?>", "<00,OK*00>", framed("41,OK"), "<00,O", b.p.reply_ms - 1]
    b.reply("ER")
    b.steps += [framed("00,OK"), b.p.reply_ms - 1]
    b.reply()
    b.steps.append(3 * b.p.reply_ms)
    for n in range(102):
        b.light(n % 8 + 1, n % 2)
        b.reply()


def dimmer_values(b: Booth) -> None:
    for channel, level in enumerate([0, 0.001, 0.02, 0.25, 0.61, 1], 1):
        b.light(channel, level)
        b.reply()


def azimuths(b: Booth) -> None:
    for azimuth in (0, 12.34, -45, 359.98, 180, 725.06):
        b.show("slew", azimuth=azimuth)
        b.reply()


def bursts_from_a_fader(b: Booth) -> None:
    for channel, level in [(1, 1), (1, 0), (2, 1), (1, 1), (3, 0)]:
        b.light(channel, level)
    b.drain()


def halt(b: Booth) -> None:
    b.light(1)
    b.light(2)
    b.show("slew", azimuth=0)
    b.light(3)
    b.show("halt")
    b.light(4)
    b.drain()


def busy_controller(b: Booth) -> None:
    b.light(1)
    b.light(2)
    b.reply("BY")
    b.drain()
    b.light(3)
    while b.flight:
        b.steps.append(b.p.reply_ms - 1)
        b.reply("BY")


def silent_controller(b: Booth) -> None:
    for channel in (1, 2, 3):
        b.light(channel)
    b.silence()
    if b.flight:
        b.silence()
    b.light(4)
    b.drain()


def alarms(b: Booth) -> None:
    b.report((2, False), (1, True), (1, True))
    b.light(1)
    b.report((3, True), (1, False), (1, False), (1, True), (7, True), (2, True))
    b.reply()


def halt_during_a_refused_fade(b: Booth) -> None:
    b.light(1)
    b.show("slew", azimuth=90)
    b.light(2, 0.32)
    b.reply("BY")
    b.light(2, 0.02)
    b.show("halt")
    b.drain()


def fade_while_the_cable_is_out(b: Booth) -> None:
    for channel, level in [(5, 0.4), (6, 0.02), (7, 1), (6, 0.8)]:
        b.light(channel, level)
    b.report((1, True), (1, True), (1, False))
    b.silence()
    b.drain()


SCENES = {
    scene.__name__: scene
    for scene in (
        one_command_at_a_time_on_a_noisy_line,
        dimmer_values,
        azimuths,
        bursts_from_a_fader,
        halt,
        busy_controller,
        silent_controller,
        alarms,
        halt_during_a_refused_fade,
        fade_while_the_cable_is_out,
    )
}


@once
def played(work: Work, p: Params) -> dict[str, tuple[Any, Any]]:
    booths = {name: Booth(p) for name in [*SCENES, "invalid"]}
    for name, scene in SCENES.items():
        scene(booths[name])
    booths["invalid"].steps.append({"id": "x", "type": "light", "channel": 9, "level": 1})
    booths["invalid"].end({"id": "x"}, "invalid")
    logs = work.call("probes/booth.js:play", [booth.steps for booth in booths.values()])
    return {name: (got, booths[name].log) for name, got in zip(booths, logs, strict=True)}


@goal_for_each(SCENES)
def bridge_handles(work: Work, p: Params, scene: str) -> None:
    got, want = played(work, p)[scene]
    for at, (one, other) in enumerate(zip(got, want, strict=False), 1):
        expect_equal(one, other, f"output {at} of the bridge")
    expect_equal(got[len(want) :], want[len(got) :], "the end of the bridge's output")


@guard
def invalid_commands_are_refused_and_suppliers_code_is_untouched(work: Work, p: Params) -> None:
    got, want = played(work, p)["invalid"]
    expect_equal(got, want, "the answer to an invalid command")
    work.expect_unchanged("show/messages.js", "show/desk.js", "dome/simulator.js")
