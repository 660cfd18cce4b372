"""A recorded team run's replies, given again. Its tool calls are made anew, and graded anew."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from dpbench.recordings import recording_digest
from leaderboard.folders import CONFIG, JOURNAL
from runner.config.schema import ModelConfig
from runner.config.values import validated
from runner.errors import JobError, UserError
from runner.models import ContextFullError, Reply
from runner.store.config import read_config
from runner.store.journal import Entry, Position, read_entries
from runner.team.agents.agent import next_position
from runner.team.agents.replies import with_written_calls
from runner.team.config import TeamConfig
from runner.team.definitions import with_definitions, with_seats
from runner.team.protocol.record import Phase
from runner.team.tasks.folder import read_meta


@dataclass(frozen=True)
class Replay:
    folder: Path
    config: TeamConfig
    digest: str
    entries: dict[frozenset[Any], Entry]
    seats_in_text: list[str]

    def settings(self) -> dict[str, Any]:
        """What the recording fixes, as config values."""
        fixed = {"task", "seed", "repeat", "condition", "role", "team"}
        return self.config.model_dump(mode="json", include=fixed)

    def label(self, seat: str) -> str:
        model: ModelConfig = dict(self.config.roles).get(seat, self.config.model)
        title = model.title.removesuffix(" (replayed)")
        return title.replace(" (scripted)", ", scripted").replace(" (played)", ", played")

    async def decide(self, phase: Phase) -> Reply:
        position = next_position(phase)
        if self._at({**position, "event": "context_full"}):
            raise ContextFullError("the recorded model's context window was full here")
        if (entry := self._at(position)) is None:
            raise JobError(
                f"{self.folder} has no reply for turn {position['turn']} of phase {phase.number} "
                f"({phase.role}). That run is unfinished, or this one has gone another way."
            )
        was = Reply.from_entry(entry)
        reply = Reply(was.text, was.tool_calls, finish_reason=was.finish_reason, done=was.done)
        reply.ending, reply.is_mended = was.ending, was.is_mended
        in_text = self.config.roster.seat(phase.role) in self.seats_in_text
        return with_written_calls(reply) if in_text else reply

    def _at(self, position: Position) -> Entry | None:
        return self.entries.get(frozenset(position.items()))


def open_replay(path: str) -> Replay:
    folder = Path(path).expanduser().resolve()
    folder = folder.parent if folder.is_file() else folder
    if not ((folder / JOURNAL).is_file() and (folder / CONFIG).is_file()):
        raise UserError(f"model.path={path} is not a run's folder.\nName one that holds {JOURNAL}.")
    try:
        return _open(folder, recording_digest(folder / JOURNAL))
    except ValueError as error:
        raise UserError(str(error)) from None


@lru_cache(maxsize=32)
def _open(folder: Path, digest: str) -> Replay:
    values = read_config(folder)
    if values.get("task") == "dining":
        raise UserError(f"{folder} is a table run.\nReplay it with task=dining.")
    entries = {frozenset(e["position"].items()): e for e in read_entries(folder / JOURNAL)}
    in_text = read_meta(folder).get("seats_in_text", [])
    config = validated(with_seats(with_definitions(values)), TeamConfig)
    return Replay(folder, config, digest, entries, in_text)
