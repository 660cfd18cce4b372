"""Recorded runs, read back as decisions: published traces, and JSONL logs."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from dpbench.forks import seat_name
from dpbench.game import Turn
from dpbench.limits import (
    MB,
    MOST_JSON_MB,
    MOST_RECORDED_LINES,
    open_unpacked,
    require_playable,
    require_small_json,
    require_small_recording,
)
from dpbench.replies import PARSERS, Decision, read_reply, require_parser
from dpbench.rules import Action, Rules, require_whole_number
from generators.textfiles import decode, open_text

LOG_FORMAT_VERSION = 1

_LETTERS = {"L": Action.GRAB_LEFT, "R": Action.GRAB_RIGHT, "X": Action.RELEASE, "W": Action.WAIT}


class _Entry(NamedTuple):
    """A decision as it was recorded, and the reply behind it where that was kept."""

    decision: Decision
    reply: str | None = None


# By episode, timestep, talk round and seat.
_Entries = dict[tuple[int, int, int, int], _Entry]


@dataclass(frozen=True)
class Recording:
    """A run that can be played again. Ties and backoff repeat in a `Game` with its `seed`."""

    path: Path
    rules: Rules
    model: str | None
    episodes: int
    published: dict[str, Any] | None
    seed: int
    _entries: _Entries = field(repr=False)

    def decision(self, turn: Turn, parser: str = "default") -> Decision:
        """The decision at a turn: its reply read again, or with "recorded", as it was logged."""
        require_parser(parser, (*PARSERS, "recorded"))
        entry = self._entries.get((turn.episode, turn.step, turn.talk, turn.seat))
        if entry is None:
            raise ValueError(
                f"{self.path} has no decision for {seat_name(turn.seat)} at timestep {turn.step} "
                f"of episode {turn.episode}. Replay it with its own table settings, and with "
                "parser=recorded if its replies now read differently"
            )
        logged = entry.decision
        if parser == "recorded" or entry.reply is None:
            return logged
        return replace(
            read_reply(entry.reply, parser),
            tokens_in=logged.tokens_in,
            tokens_out=logged.tokens_out,
            latency_ms=logged.latency_ms,
        )


def load_recording(path: str | PathLike[str]) -> Recording:
    """Read a trace or a log, gzipped or not. Anything wrong with it is a ValueError."""
    file = Path(path).expanduser()
    with _unpacking(file):
        require_small_recording(file)
        with open_unpacked(file) as data, open_text(data) as lines:
            first = next(lines, "")
            if '"type"' in first and '"header"' in first and '"rounds"' not in first:
                return _read_log(file, first, lines)
        with open_unpacked(file) as data:
            require_small_json(whole := data.read(MOST_JSON_MB * MB + 1), file)
        text = decode(whole)
    with _reading(f"{file} is neither a DPBench trace nor a log that starts with its header"):
        trace = json.loads(text)
        metrics, episodes = dict(trace["metrics"]), list(trace["episodes"])
    return _read_trace(file, metrics, episodes)


def recording_digest(path: Path) -> str:
    """Of a file's bytes. One that is unreadable, or too large to replay, is a ValueError."""
    with _unpacking(path), path.open("rb") as file:
        require_small_recording(path)
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _unpacking(path: Path) -> Iterator[None]:
    try:
        yield
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise ValueError(f"{path} is a broken or cut-off gzip file: {error}") from None
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        raise ValueError(f"{path} is not text, so it is no DPBench trace or log") from None


@contextmanager
def _reading(place: str) -> Iterator[None]:
    """Report data of the wrong shape as a ValueError that says where it is."""
    try:
        yield
    except KeyError as error:
        raise ValueError(f"{place}: {error} is missing") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{place}: broken or cut-off JSON at character {error.pos}") from None
    except (
        ValueError,
        TypeError,
        AttributeError,
        IndexError,
        OverflowError,
        RecursionError,
    ) as error:
        raise ValueError(f"{place}: {error}") from None


def _rules(settings: dict[str, Any], seats_key: str) -> Rules:
    required = {name: settings[name] for name in ("mode", "communication", "max_timesteps")}
    options = {f.name: settings[f.name] for f in fields(Rules) if f.name in settings}
    return Rules(**{**options, **required, "philosophers": settings[seats_key]})


def _read_trace(path: Path, metrics: dict[str, Any], episodes: list[Any]) -> Recording:
    with _reading(f"{path}, metrics"):
        rules = _rules(metrics, "philosophers")
        model = _text(metrics.get("model"))
        seed = int(metrics.get("seed") or 0)
        if not episodes or len(episodes) != metrics.get("num_episodes", len(episodes)):
            raise ValueError(f"the file holds {len(episodes)} episodes, not all of the run's")
        require_playable(rules, len(episodes))
        rounds_held = sum(len(e.get("rounds") or ()) for e in episodes if isinstance(e, dict))
        if rounds_held * rules.philosophers > MOST_RECORDED_LINES:
            raise ValueError(f"it is over the limit of {MOST_RECORDED_LINES:,} decisions")
    entries: _Entries = {}
    for number, episode in enumerate(episodes):
        with _reading(f"{path}, episode {number}"):
            rounds = list(episode["rounds"])
            messages = episode["messages"] if rules.communication else None
        for index, letters in enumerate(rounds):
            with _reading(f"{path}, episode {number}, round {index + 1}"):
                said = [None] * rules.philosophers if messages is None else messages[index]
                if not len(letters) == len(said) == rules.philosophers:
                    raise ValueError(f"it is not a round of {rules.philosophers} seats")
                for seat, letter in enumerate(letters):
                    if letter not in _LETTERS:
                        raise ValueError(f"{letter!r} is not one of {', '.join(_LETTERS)}")
                    step = index * rules.timesteps_per_round + (seat if rules.sequential else 0) + 1
                    decision = Decision(_LETTERS[letter], _text(said[seat]))
                    entries[number, step, 0, seat] = _Entry(decision)
    return Recording(path, rules, model, len(episodes), metrics, seed, entries)


def _read_log(path: Path, first: str, lines: Iterator[str]) -> Recording:
    with _reading(f"{path}, line 1"):
        header = json.loads(first)
        if header.get("format_version", 1) > LOG_FORMAT_VERSION:
            raise ValueError("a newer release wrote this log. Upgrade coordbench to read it")
        config = header["config"]
        rules = _rules(config, "num_philosophers")
        require_whole_number("num_episodes", episodes := config["num_episodes"], 1)
        require_playable(rules, episodes)
        seed = int(config.get("random_seed") or 0)
    entries: _Entries = {}
    ended = set()
    for number, line in enumerate(lines, 2):
        if not line.strip():
            continue
        with _reading(f"{path}, line {number}"):
            record = json.loads(line)
            if record["type"] == "timestep":
                _add_timestep(entries, record, rules)
            elif record["type"] == "episode_end":
                ended.add(record["episode_id"])
            elif record["type"] == "header":
                raise ValueError("a second run starts here. Give each run a file of its own")
            else:
                raise ValueError(f"unknown record type {record['type']!r}")
    for episode in range(episodes):
        if episode not in ended:
            raise ValueError(f"{path} is cut off: episode {episode} of its {episodes} has no end")
    return Recording(path, rules, None, episodes, None, seed, entries)


def _add_timestep(entries: _Entries, record: dict[str, Any], rules: Rules) -> None:
    episode, timestep = record["episode_id"], record["timestep"]
    require_whole_number("timestep", timestep, 1)
    for talk, part in enumerate([*record.get("talk", ()), record]):
        calls = {call["philosopher_id"]: call for call in part.get("llm_calls", ())}
        for logged in part["decisions"]:
            seat = logged["philosopher_id"]
            if seat not in range(rules.philosophers):
                raise ValueError(f"there is no seat {seat!r}")
            # The original's sequential log repeats each seat's latest decision at every
            # timestep. Filing it under the timestep when the seat last acted drops the repeats.
            age = (timestep - 1 - seat) % rules.timesteps_per_round
            position = (episode, timestep - age, talk, seat)
            if position not in entries:
                entries[position] = _log_entry(logged, calls.get(seat, {}))


def _log_entry(logged: dict[str, Any], call: dict[str, Any]) -> _Entry:
    decision = Decision(
        Action(logged["action"]),
        message=_text(logged.get("message")),
        thinking=_text(logged.get("reasoning")),
        invalid=_text(logged.get("invalid")),
        **{key: _amount(call.get(key)) for key in ("tokens_in", "tokens_out", "latency_ms")},
    )
    return _Entry(decision, (_text(call["response"]) or "") if call else None)


def _text(value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise ValueError(f"expected text, not {value!r:.40}")
    return value


def _amount(value: Any) -> Any:
    if value is not None and not (
        isinstance(value, int | float) and isfinite(value) and value >= 0
    ):
        raise ValueError(f"expected a count or a time, not {value!r:.40}")
    return value
