"""The file that `published` names: results of the original TeamBench's harness."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from leaderboard.errors import LeaderboardError
from runner.errors import UserError

if TYPE_CHECKING:
    from leaderboard.entries import TeamEntry

_FIX = "Name a file of the original's shared/ablation_results."


@cache
def published_entry(file: str) -> "TeamEntry":
    from leaderboard.reading import read_json
    from leaderboard.stats.original import ablation_entry, is_ablation

    path = Path(file).expanduser()
    try:
        if is_ablation(document := read_json(path)) and "runs" in document:
            return ablation_entry(document, path)
    except LeaderboardError as error:
        raise UserError(f"published={str(error).splitlines()[0]}\n{_FIX}") from None
    raise UserError(f"published={file} holds no runs of the original's harness.\n{_FIX}")
