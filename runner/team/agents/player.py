"""Two files through which a run and a player in another process take turns."""

import asyncio
import json
import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from leaderboard.folders import FORMAT_VERSION
from runner.errors import UserError
from runner.models import Reply
from runner.store.files import write_json
from runner.team.protocol.record import Phase

VARIABLE = "COORDBENCH_PLAY_DIR"
_PATIENCE_SECONDS = 3600


def pause(since: float) -> float:
    """Seconds until the next look. They grow with the wait, so that idle sessions cost little."""
    return min(0.02 + (time.monotonic() - since) / 20, 0.5)


@dataclass(frozen=True)
class Mailbox:
    folder: Path

    def read(self, name: str) -> dict[str, Any] | None:
        try:
            content: dict[str, Any] = json.loads((self.folder / f"{name}.json").read_bytes())
        except FileNotFoundError:
            return None
        return content

    def write(self, name: str, **content: Any) -> None:
        write_json(self.folder / f"{name}.json", {"format_version": FORMAT_VERSION, **content})

    def clear(self, *names: str) -> None:
        for name in names:
            (self.folder / f"{name}.json").unlink(missing_ok=True)


async def ask_player(phase: Phase) -> Reply:
    """Shows the player what a model in this role would be shown, and nothing else."""
    if VARIABLE not in os.environ:
        raise UserError("a played role needs a player.\nStart the run with `teambench play start`.")
    mailbox, turn = Mailbox(Path(os.environ[VARIABLE])), len(phase.turns) + 1
    last = phase.turns[-1] if phase.turns else None
    mailbox.write(
        "turn",
        at=(at := [phase.number, turn, phase.role]),
        role=phase.role,
        is_answering=bool(phase.prompts.answering),
        tools=list(phase.tools),
        turns_used=phase.turns_used,
        turns_allowed=phase.turns_allowed,
        opening=f"{phase.system}\n\n{phase.opening}",
        news=[*(result.text for _, result in last.steps), *last.notices] if last else [],
    )
    start = time.monotonic()
    while (move := mailbox.read("move")) is None or move["at"] != at:
        if time.monotonic() - start > _PATIENCE_SECONDS or mailbox.read("stop"):
            raise UserError("the player has gone.\nAny `teambench play` command resumes the run.")
        await asyncio.sleep(pause(start))
    mailbox.clear("turn")
    return Reply.from_entry(move["reply"])
