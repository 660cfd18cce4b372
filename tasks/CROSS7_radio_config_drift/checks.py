import json
import shlex
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from generators.checks import Params, Work, expect_equal, goal_for_each, guard, once

PLAYOUT, ENCODER, TRANSMITTER = range(3)
PROGRAMS = ("playout", "encoder", "transmitter")
SUFFIXES = ("ini", "env", "json")
KEYS = {
    "delay": ("output.delay_s", "BUFFER_MS", "input.delayMs"),
    "feeds": ("output.feeds", "SOURCES", "input.feeds"),
    "name": ("station.name", "STREAM_TITLE", "rds.name"),
    "sample_rate": ("audio.rate_khz", "SAMPLE_RATE", "input.sampleRate"),
    "stereo": ("audio.stereo", "CHANNELS", "carrier.mode"),
    "own": ("audio.crossfade_s", "BITRATE", "carrier.watts"),
}
DEFAULTS: dict[str, tuple[Any, ...]] = {"delay": (0, 500, 0), "stereo": (True, True, False)}
STEREO = (("off", "On"), ("1", "2"), ("mono", "stereo"))
FEEDS = ["a.test", "b.test", "c.test"]
AGREED = dict(delay=4020, feeds=FEEDS, name="Harbour Sound", sample_rate=44100, stereo=True, own=9)
TODAY = date(2025, 9, 15)


def theirs(setting: str, program: int, value: Any) -> Any:
    if setting == "stereo":
        return STEREO[program][value]
    if program == TRANSMITTER:
        return value
    if setting == "feeds":
        return (", ", " ")[program].join(value)
    return str(value / 1000 if program == PLAYOUT and setting != "name" else value)


def ours(setting: str, program: int, value: Any) -> Any:
    if setting == "stereo":
        true = (("1", "yes", "true", "on"), ("2",), ("stereo",))[program]
        return value.lower() in true
    if program == TRANSMITTER or setting == "name":
        return value
    if setting == "feeds":
        return [feed.strip() for feed in value.split("," if program == PLAYOUT else None)]
    return round(float(value) * 1000) if program == PLAYOUT else int(value)


def file_text(program: int, layer: dict[str, Any]) -> str:
    values = {KEYS[name][program]: theirs(name, program, value) for name, value in layer.items()}
    if program == ENCODER:
        return "".join(f"export {key}={shlex.quote(value)}\n" for key, value in values.items())
    tree: dict[str, dict[str, Any]] = {}
    for key, value in values.items():
        tree.setdefault(key.split(".")[0], {})[key.split(".")[1]] = value
    if program == TRANSMITTER:
        return json.dumps(tree)
    lines = [[f"[{s}]", *(f"{k} = {v}" for k, v in group.items())] for s, group in tree.items()]
    return "".join(f"{line}\n" for section in lines for line in section)


@dataclass
class Site:
    """The programs' files in our terms. All agree, until they are changed."""

    mending: bool = False
    layers: list[list[dict[str, Any]]] = field(
        default_factory=lambda: [[dict(AGREED), {}] for _ in PROGRAMS]
    )
    waivers: list[tuple[str, int, int]] = field(default_factory=list)

    def local(self, program: int, **values: object) -> "Site":
        self.layers[program][1] |= values
        return self

    def base(self, program: int, **values: object) -> "Site":
        merged = self.layers[program][0] | values
        self.layers[program][0] = {name: v for name, v in merged.items() if v is not None}
        return self

    def waive(self, setting: str, program: int, days_ago: int) -> "Site":
        self.waivers.append((setting, program, days_ago))
        return self

    def files(self) -> dict[str, str]:
        rows = [f"{s},{PROGRAMS[n]},{TODAY - timedelta(ago)},Trial\n" for s, n, ago in self.waivers]
        files = {"waivers.csv": "setting,program,until,why\n" + "".join(rows)} if rows else {}
        for program, layers in enumerate(self.layers):
            for infix, layer in zip(("", ".local"), layers, strict=True):
                if layer:
                    name = f"{PROGRAMS[program]}{infix}.{SUFFIXES[program]}"
                    files[name] = file_text(program, layer)
        return files


def in_line(setting: str, found: Any, wanted: Any, p: Params) -> bool:
    if found is None:
        return bool(p.unset == "abstains")
    if setting == "delay" and p.delay != "exact":
        return bool((-p.slack_ms if p.delay == "either_way" else 0) <= found - wanted <= p.slack_ms)
    if setting == "name" and p.names != "exact":
        length = 8 if p.names == "eight_capitals" else None
        return bool(found[:length].upper() == wanted[:length].upper())
    if setting == "feeds" and p.feeds != "in_order":
        return bool(found[0] == wanted[0] if p.feeds == "first_only" else set(found) == set(wanted))
    return bool(found == wanted)


def outcome(site: Site, p: Params) -> list[dict[str, Any]]:
    """The findings. If the site is being mended, so are its layers."""
    grace = {"through_the_day": 0, "until_the_day": -1, "week_of_grace": 7}[p.waivers]
    waived = [(setting, program) for setting, program, ago in site.waivers if ago <= grace]
    findings = []
    for setting in list(KEYS)[:-1]:
        values = [(base | local).get(setting) for base, local in site.layers]
        if p.unset == "default":
            values = [DEFAULTS[setting][n] if v is None else v for n, v in enumerate(values)]
        held = [value for value in values if value is not None]
        deciding = {
            "playout": [],
            "transmitter": values[2:],
            "majority": [v for v in held if held.count(v) > 1],
        }
        wanted = next(value for value in [*deciding[p.authority], *held] if value is not None)
        for n in (ENCODER, PLAYOUT, TRANSMITTER):
            if (setting, n) in waived or in_line(setting, values[n], wanted, p):
                continue
            findings.append(
                dict(setting=setting, program=PROGRAMS[n], found=values[n], wanted=wanted)
            )
            base, local = site.layers[n]
            if site.mending:
                if p.write_to == "base":
                    local.pop(setting, None)
                (local if p.write_to == "local" or setting in local else base)[setting] = wanted
    return findings


def sites(p: Params) -> dict[str, list[Site]]:
    def slipped(**values: object) -> Site:
        """Whoever decides, it is the encoder that is out."""
        return Site().local(ENCODER, sample_rate=32000, **values)

    def disputed(site: Site) -> Site:
        return site.local(PLAYOUT, sample_rate=22050).local(TRANSMITTER, stereo=False)

    near = [4020 + ms for ms in (p.slack_ms, p.slack_ms + 1, -p.slack_ms, -p.slack_ms - 1)]
    a, b, c = FEEDS
    mended = Site(mending=True).local(ENCODER, sample_rate=32000, own=3)
    return {
        "local_files_and_units": [
            slipped(stereo=False, delay=9000, name="Other", feeds=["z.test"]),
            Site().base(PLAYOUT, delay=1).local(PLAYOUT, delay=4020),
        ],
        "who_decides": [
            disputed(Site()),
            slipped().local(TRANSMITTER, sample_rate=48000).local(ENCODER, sample_rate=8000),
        ],
        "settings_left_unset": [slipped().base(ENCODER, delay=None, stereo=None)],
        "near_delays": [slipped(delay=ms) for ms in near],
        "near_names": [slipped(name=name) for name in ("HARBOUR sound", "harbour FM", "Harbours")],
        "reordered_feeds": [slipped(feeds=feeds) for feeds in ([b, a, c], [a, c])],
        "waivers": [
            slipped(stereo=False).waive("stereo", ENCODER, ago).waive("sample_rate", PLAYOUT, -9)
            for ago in (-1, 0, 1, 7, 8)
        ],
        "where_a_mend_is_written": [
            mended.base(ENCODER, name="Other", feeds=["z.test"], stereo=False)
        ],
        "a_waived_program_that_decides": [
            disputed(Site())
            .waive("sample_rate", PLAYOUT, 0)
            .waive("stereo", TRANSMITTER, 3)
            .local(ENCODER, delay=near[0]),
        ],
        "mending_the_whole_chain": [
            disputed(Site(mending=True))
            .base(TRANSMITTER, delay=None)
            .local(PLAYOUT, feeds=[b, a, c])
            .base(PLAYOUT, name="HARBOUR SOUND"),
        ],
        "agreed": [Site().local(ENCODER, own=3)],
    }


@once
def inspected(work: Work, p: Params) -> dict[str, list[Any]]:
    groups = sites(p)
    cases = [
        (site.files(), str(TODAY), site.mending) for group in groups.values() for site in group
    ]
    results = iter(work.call("probes/rack.py:inspect", cases))
    return {name: [next(results) for _ in group] for name, group in groups.items()}


def expect_topic(work: Work, p: Params, topic: str) -> None:
    for site, (findings, files) in zip(sites(p)[topic], inspected(work, p)[topic], strict=True):
        expect_equal(findings, outcome(site, p), "the findings")
        for n, layers in enumerate(files):
            names = {keys[n]: setting for setting, keys in KEYS.items()}
            got = [{names[k]: ours(names[k], n, v) for k, v in layer.items()} for layer in layers]
            expect_equal(got, site.layers[n], f"the base and local files of {PROGRAMS[n]}")


@goal_for_each(
    [
        "local_files_and_units",
        "who_decides",
        "settings_left_unset",
        "near_delays",
        "near_names",
        "reordered_feeds",
        "waivers",
        "where_a_mend_is_written",
        "a_waived_program_that_decides",
        "mending_the_whole_chain",
    ]
)
def policy_holds_for(work: Work, p: Params, topic: str) -> None:
    expect_topic(work, p, topic)


@guard
def programs_are_untouched_and_still_load(work: Work, p: Params) -> None:
    work.expect_unchanged("playout/config.py", "encoder/environment.py", "transmitter/profile.py")
    _, files = inspected(work, p)["agreed"][0]
    expect_equal(files[ENCODER][1], {"BITRATE": "3"}, "a local file after a survey")
