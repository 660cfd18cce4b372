"""A stored run, as a submission shows it."""

from collections.abc import Iterable
from functools import cached_property

from leaderboard.export.public import public_run
from leaderboard.export.sent import as_sent
from leaderboard.folders import Json, RunFolder, latest_copies
from leaderboard.seats import seated

FIRST_STEP = (
    "Run a sweep first. These need no key:\n"
    "  python -m runner +experiment=sim5nc --multirun\n"
    "  teambench run --model mock --tasks S1_hidden_spec --seeds 0"
)


class StoredRun(RunFolder):
    @cached_property
    def settings_sent(self) -> dict[str, Json]:
        """Of the seats that are known to have sent any."""
        return {
            seat: as_sent(model, self.requests[seat])
            for seat, model in seated(self.result).items()
            if model["kind"] == "litellm" and self.requests.get(seat)
        }

    def public(self) -> Json:
        return public_run(self.result, self.format_1.flags, self.cut_replies)


runs_in = StoredRun.under


def each_once(runs: Iterable[StoredRun]) -> list[StoredRun]:
    return latest_copies((run, run.result) for run in runs)
