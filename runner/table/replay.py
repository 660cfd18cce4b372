"""Recorded decisions to play again: from a run folder of ours, a published trace or a log."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from dpbench.game import Episode, Game, Turn
from dpbench.loop import each_turn, play
from dpbench.recordings import load_recording, recording_digest
from dpbench.replies import Decision
from dpbench.rules import Rules
from leaderboard.folders import CONFIG, JOURNAL
from leaderboard.metrics.seating import table_title
from leaderboard.reading import Json
from runner.config.values import validated
from runner.errors import UserError
from runner.store.config import read_config
from runner.store.journal import Entry, read_entries
from runner.store.result import read_result
from runner.table.config import TableConfig
from runner.table.entries import read_entry
from runner.table.seating import with_every_seat

_REPLAYED = " (replayed)"


@dataclass(frozen=True)
class Replay:
    rules: Rules
    episodes: int
    seed: int | str
    repeat: int
    model: str | None
    digest: str
    decide: Callable[[Turn, str], Decision]
    check: Callable[[Episode], None] = lambda episode: None
    """Raises ValueError for an episode that did not end as the recording says."""
    condition: str = ""
    """The authors' name for it, if the recording is theirs and says."""
    agents: dict[str, Json] = field(default_factory=dict)
    """Of a mixed table."""

    @property
    def label(self) -> str | None:
        """The rules do not tell one variant of the authors' prompts from another, so this does."""
        is_variant = self.model and self.condition.startswith("prompt_")
        return f"{self.model}, {self.condition}" if is_variant else self.model

    def agent(self, parser: str) -> Callable[[Turn], Decision]:
        return lambda turn: self.decide(turn, parser)

    def require_same_ending(self, episode: Episode) -> None:
        try:
            self.check(episode)
        except ValueError as error:
            raise UserError(str(error)) from None

    def settings(self) -> dict[str, Any]:
        """What the recording fixes, as config values."""
        rules = asdict(self.rules)
        mode, talks = rules.pop("mode"), rules.pop("communication")
        name = f"{mode[:3]}_{'c' if talks else 'nc'}"
        condition = {"benchmark": "dpbench", "name": name, "mode": mode, "communication": talks}
        return rules | {"condition": condition, "seed": self.seed, "repeat": self.repeat}


def open_replay(path: str) -> Replay:
    file = Path(path).expanduser().absolute()
    if not file.exists():
        raise UserError(f"model.path={path} does not exist.\nName a run folder, a trace or a log.")
    if file.is_file() and (file.parent / JOURNAL).is_file() and (file.parent / CONFIG).is_file():
        file = file.parent
    if file.is_dir() and not (file / JOURNAL).is_file():
        file = _authors_recording(file)
    try:
        return _open(file, recording_digest(file / JOURNAL if file.is_dir() else file))
    except ValueError as error:
        raise UserError(str(error)) from None


def _authors_recording(folder: Path) -> Path:
    """Of a run's folder that the original wrote. The log comes first, as it has the replies."""
    for name in ("log.jsonl", "log.jsonl.gz", "transcript.txt"):
        if (folder / name).is_file() and (folder / "metrics.json").is_file():
            return folder / name
    raise UserError(f"{folder} holds no {JOURNAL}.\nName one run's folder, a trace or a log.")


@lru_cache(maxsize=32)
def _open(file: Path, digest: str) -> Replay:
    if file.is_dir():
        return _open_folder(file, digest)
    recording = load_recording(file)

    def decide(turn: Turn, parser: str) -> Decision:
        try:
            return recording.decision(turn, parser)
        except ValueError as error:
            raise UserError(str(error)) from None

    rules, episodes, seed = recording.rules, recording.episodes, recording.seed
    check, named = recording.require_same_ending, (recording.published or {}).get("condition", "")
    return Replay(rules, episodes, seed, 0, recording.model, digest, decide, check, str(named))


def _open_folder(folder: Path, digest: str) -> Replay:
    values = read_config(folder)
    if values.get("task") != "dining":
        raise UserError(f"{folder} is a team run.\nReplay it with task={values.get('task')}.")
    config = validated(with_every_seat(values), TableConfig)
    entries = {_key(entry["position"]): entry for entry in read_entries(folder / JOURNAL)}

    def decide(turn: Turn, parser: str) -> Decision:
        if (entry := entries.get(turn[:4])) is None:
            raise UserError(
                f"{folder} has no decision for P{turn.seat} at timestep {turn.step} of episode "
                f"{turn.episode}.\nFinish that run first, and replay it with its own parser."
            )
        return read_entry(entry, config.parser if parser == "recorded" else parser)

    agents = _recorded_agents(folder, config)
    model = table_title(_label(one["title"]) for one in agents.values())
    model = model or _label(config.model.title)
    agents = {s: one | {"title": _label(one["title"]) + _REPLAYED} for s, one in agents.items()}
    sample = config.episodes, config.seed, config.repeat
    return Replay(config.rules, *sample, model, digest, decide, agents=agents)


def _label(title: str) -> str:
    """A recorded agent's title, ready for the mark of a replay."""
    return title.removesuffix(_REPLAYED).replace(" (scripted)", ", scripted")


def _recorded_agents(folder: Path, config: TableConfig) -> dict[str, Json]:
    """From the result, since a stored config's models must not be imported to tell them apart."""
    result = read_result(folder)
    if config.mixed and not result:
        raise UserError(f"{folder} has no result.\nFinish that run first.")
    agents: dict[str, Json] = result.provenance.get("agents", {}) if result else {}
    return agents


def recorded_episode(
    folder: Path, config: TableConfig, table_seed: int, number: int
) -> tuple[Episode, list[tuple[Turn, Entry]]]:
    """One episode of a finished run, played again from its journal, and each turn's entry."""
    entries: dict[tuple[int, ...], Entry] = {
        _key(entry["position"]): entry
        for entry in read_entries(folder / JOURNAL, containing=b'"episode": %d,' % number)
    }
    turns = []

    def decide(turn: Turn) -> Decision:
        turns.append((turn, entry := entries[turn[:4]]))
        return read_entry(entry, config.parser)

    return play(Game(config.rules, table_seed, number), each_turn(decide)), turns


def _key(place: dict[str, int]) -> tuple[int, ...]:
    """The first four fields of the `Turn` at a journal's position."""
    return place["episode"], place["step"], place["talk"], place["seat"]
