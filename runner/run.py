"""What a job gets while it runs."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from leaderboard.folders import DISCARDED
from runner.config.schema import ModelConfig
from runner.errors import BudgetSpentError, UserError
from runner.models import Reply, Request
from runner.models.pool import ModelPool
from runner.store.journal import Journal, Position, read_entries


@dataclass
class Run:
    folder: Path
    journal: Journal
    attempt: int
    _models: ModelPool
    _stop_sweep: Callable[[UserError], None]
    done: float = field(default=0.0, init=False)
    """The share of the job that is done, for the progress bar."""
    seated: dict[str, str] = field(default_factory=dict, init=False)
    """The model that first answered in each seat."""
    _files: ExitStack = field(default_factory=ExitStack, init=False)

    async def ask(
        self,
        model: ModelConfig,
        position: Position,
        request: Request,
        threads: int = 1,
        seat: str = "",
    ) -> Reply:
        """The reply at this position: from the journal, or else paid for once and recorded.

        `threads` is how many calls a user's own function gets at once, unless they ask for more.
        """
        tries = self._earlier_tries.pop(frozenset(position.items()), [])
        record = _Record(self, position, seat, tries)
        caller = self._models.caller(model, threads)
        if (entry := self.journal.get(position)) is not None:
            caller.note_played(request, reply := Reply.from_entry(entry))
            return record.seat_from(reply)
        try:
            return await caller.call(request, record)
        except BudgetSpentError:
            raise  # The other jobs may need no further call.
        except UserError as error:
            self._stop_sweep(error)  # Now, and not once this job's other calls have come back.
            raise

    def end_conversation(self, conversation: str) -> None:
        """Let go of whatever a model keeps for it."""
        self._models.forget(conversation)

    def close(self) -> None:
        self._files.close()

    @cached_property
    def discards(self) -> Journal:
        return self._files.enter_context(Journal(self.folder / DISCARDED))

    @cached_property
    def _earlier_tries(self) -> dict[frozenset[Any], list[Reply]]:
        tries = defaultdict(list)
        for entry in read_entries(self.folder / DISCARDED):
            del entry["position"]["try"]
            tries[frozenset(entry["position"].items())].append(Reply.from_entry(entry))
        return tries


@dataclass
class _Record:
    run: Run
    position: Position
    seat: str
    discarded: list[Reply]

    @property
    def seated(self) -> str | None:
        return self.run.seated.get(self.seat)

    def seat_from(self, reply: Reply) -> Reply:
        if reply.model_id:
            self.run.seated.setdefault(self.seat, reply.model_id)
        return reply

    def keep(self, reply: Reply) -> None:
        self.run.journal.add(self.position, self.seat_from(reply).to_entry())

    def discard(self, reply: Reply) -> None:
        self.run.discards.add({**self.position, "try": len(self.discarded)}, reply.to_entry())
        self.discarded.append(reply)
