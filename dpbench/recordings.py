"""Recorded runs, read back as decisions: traces, JSONL logs and the original's transcripts."""

import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from dpbench.forks import seat_name
from dpbench.game import Episode, Turn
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
from dpbench.rules import FIRST_RELEASE, Action, Rules, release_of, require_whole_number
from generators.textfiles import decode, open_text

LOG_FORMAT_VERSION = 1

_LETTERS = {"L": Action.GRAB_LEFT, "R": Action.GRAB_RIGHT, "X": Action.RELEASE, "W": Action.WAIT}
_ENDING = ("total_timesteps", "meals_per_philosopher")
_SILENCE = Decision(Action.WAIT)
_REMEMBERED_STEP = re.compile(r"^  Timestep \d+.*:\n    P0: ", re.MULTILINE)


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
    _endings: dict[int, tuple[Any, Any]] = field(repr=False)
    """The timesteps and the meals of each episode, where the file has them."""

    def decision(self, turn: Turn, parser: str = "default") -> Decision:
        """The decision at a turn: its reply read again, or with "recorded", as it was logged."""
        require_parser(parser, (*PARSERS, "recorded"))
        entry = self._entries.get((turn.episode, turn.step, turn.talk, turn.seat))
        if entry is None and turn.view.talk_only and self.rules.is_second_release:
            return _SILENCE  # That release records no talk round, and none changes a metric.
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

    def require_same_ending(self, episode: Episode) -> None:
        """Raise ValueError if the recorded decisions did not give the recorded game."""
        played = episode.timesteps, list(episode.meals)
        if played != (recorded := self._endings.get(episode.number, played)):
            raise ValueError(
                f"{self.path} ends episode {episode.number} after {recorded[0]} timesteps with "
                f"meals {recorded[1]}, but by the rules of release {self.rules.release} its "
                f"decisions give {played[0]} and {played[1]}. It was edited, or played with a "
                "setting that it does not name. Add that setting to its header or its metrics"
            )


def load_recording(path: str | PathLike[str]) -> Recording:
    """Read a trace, a log or a transcript, gzipped or not. Any fault in it is a ValueError."""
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
    if "DPBench Experiment Transcript" in text[:200]:
        return _read_transcript(file, text)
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
    release = release_of(settings.get("release", settings.get("dpbench_version", FIRST_RELEASE)))
    if release != FIRST_RELEASE:
        # Release 0.2 leaves these out of its files, but names its conditions for them.
        named = {"memory_window": r"memory_(\d+)", "communication_rounds": r"comm_rounds_(\d+)"}
        found = {key: re.search(at, str(settings.get("condition"))) for key, at in named.items()}
        settings = {"max_timesteps": 30} | {k: int(n[1]) for k, n in found.items() if n} | settings
    required = {name: settings[name] for name in ("mode", "communication", "max_timesteps")}
    return Rules.of(settings | required | {"philosophers": settings[seats_key], "release": release})


def _metrics_beside(path: Path) -> dict[str, Any] | None:
    """The original's runner puts them in the folder of a run's log and transcript."""
    file = path.with_name("metrics.json")
    if path.name.split(".")[0] not in ("log", "transcript") or not file.is_file():
        return None
    with _unpacking(file), file.open("rb") as data:
        require_small_json(whole := data.read(MOST_JSON_MB * MB + 1), file)
    with _reading(str(file)):
        return dict(json.loads(decode(whole)))


def _read_transcript(path: Path, text: str) -> Recording:
    """As a trace. A sequential transcript shows each seat's latest decision at every timestep."""
    if (metrics := _metrics_beside(path)) is None:
        raise ValueError(
            f"{path} does not name its table's settings. Keep it as transcript.txt beside the "
            "run's metrics.json, or replay the run's log.jsonl"
        )
    letters = {action.name: letter for letter, action in _LETTERS.items()}
    episodes = []
    with _reading(str(path)):
        every = _rules(metrics, "philosophers").timesteps_per_round
        for part in re.split(r"(?m)^Episode \d+$", text)[1:]:
            if not (end := re.search(r"(?m)^Episode .* timestep (\d+)\n  Meals: (.*)", part)):
                break
            episode: dict[str, Any] = {"rounds": [], "messages": []}
            episodes.append(episode | {"timesteps": int(end[1]), "meals": json.loads(end[2])})
            steps = re.split(r"(?m)^Timestep (\d+):$", part)
            for number, step in zip(steps[1::2], steps[2::2], strict=True):
                if int(number) % every == 0:
                    seats = re.split(r"(?m)^  \[P\d+\] Action: (\w+)$", step)
                    said = (re.search(r'(?m)^ {7}Message: "(.*)"$', own) for own in seats[2::2])
                    episode["rounds"].append([letters[name] for name in seats[1::2]])
                    episode["messages"].append([found and found[1] for found in said])
    return _read_trace(path, metrics, episodes)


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
    endings, acting = {}, rules.communication_rounds - 1
    for number, episode in enumerate(episodes):
        with _reading(f"{path}, episode {number}"):
            rounds = list(episode["rounds"])
            messages = episode["messages"] if rules.communication else None
            if "timesteps" in episode and "meals" in episode:
                endings[number] = episode["timesteps"], episode["meals"]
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
                    entries[number, step, acting, seat] = _Entry(decision)
    return Recording(path, rules, model, len(episodes), metrics, seed, entries, endings)


def _read_log(path: Path, first: str, lines: Iterator[str]) -> Recording:
    metrics = _metrics_beside(path)
    with _reading(f"{path}, line 1"):
        header = json.loads(first)
        if header.get("format_version", 1) > LOG_FORMAT_VERSION:
            raise ValueError("a newer release wrote this log. Upgrade coordbench to read it")
        config = header["config"]
        about = {"condition": (metrics or {}).get("condition", path.name)}
        rules = _rules(about | header.get("environment", {}) | config, "num_philosophers")
        model = _text((metrics or {}).get("model"))
        require_whole_number("num_episodes", episodes := config["num_episodes"], 1)
        require_playable(rules, episodes)
        seed = int(config.get("random_seed") or 0)
    entries: _Entries = {}
    ended, remembered = {}, rules.memory_window
    for number, line in enumerate(lines, 2):
        if not line.strip():
            continue
        with _reading(f"{path}, line {number}"):
            record = json.loads(line)
            if record["type"] == "timestep":
                _add_timestep(entries, record, rules)
                if rules.is_second_release:  # Only its prompts show how much memory there was.
                    for call in record.get("llm_calls", ())[:1]:
                        steps = _REMEMBERED_STEP.findall(call.get("user_prompt") or "")
                        remembered = max(remembered, len(steps))
            elif record["type"] == "episode_end":
                ended[record["episode_id"]] = tuple(map(record.get, _ENDING))
            elif record["type"] == "header":
                raise ValueError("a second run starts here. Give each run a file of its own")
            else:
                raise ValueError(f"unknown record type {record['type']!r}")
    for episode in range(episodes):
        if episode not in ended:
            raise ValueError(f"{path} is cut off: episode {episode} of its {episodes} has no end")
    rules = replace(rules, memory_window=remembered)
    endings = {number: ending for number, ending in ended.items() if None not in ending}
    return Recording(path, rules, model, episodes, metrics, seed, entries, endings)


def _add_timestep(entries: _Entries, record: dict[str, Any], rules: Rules) -> None:
    episode, timestep = record["episode_id"], record["timestep"]
    require_whole_number("timestep", timestep, 1)
    for talk, part in [
        *enumerate(record.get("talk", ())),
        (rules.communication_rounds - 1, record),
    ]:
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
