"""What a job gets while it runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import Reply, Request
from runner.models.pool import ModelPool
from runner.store.journal import Journal, Position


@dataclass
class Run:
    folder: Path
    journal: Journal
    attempt: int
    _models: ModelPool
    _stop_sweep: Callable[[UserError], None]
    done: float = field(default=0.0, init=False)
    """The share of the job that is done, for the progress bar."""

    async def ask(
        self, model: ModelConfig, position: Position, request: Request, threads: int = 1
    ) -> Reply:
        """The reply at this position: from the journal, or else paid for once and recorded.

        `threads` is how many calls a user's own function gets at once, unless they ask for more.
        """
        if (entry := self.journal.get(position)) is not None:
            return Reply.from_entry(entry)
        try:
            caller = self._models.caller(model, threads)
            return await caller.call(
                request, lambda got: self.journal.add(position, got.to_entry())
            )
        except UserError as error:
            self._stop_sweep(error)  # Now, and not once this job's other calls have come back.
            raise

    def end_conversation(self, conversation: str) -> None:
        """Let go of whatever a model keeps for it."""
        self._models.forget(conversation)
