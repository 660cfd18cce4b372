"""What MLflow shows of a table run."""

import shutil
from pathlib import Path

from dpbench.metrics import EpisodeSummary
from leaderboard.folders import JOURNAL
from runner.job import Tracked
from runner.store.result import Result
from runner.table.config import TableConfig
from runner.table.replay import recorded_episode

TRANSCRIPT = "transcript.txt"
_SERIES = ("deadlock", "throughput", "fairness", "starvation_count", "timesteps", "total_meals")


def track(folder: Path, result: Result, artifacts: Path) -> Tracked:
    from runner.table.picture import draw_episode  # A sweep needs no Pillow.

    if result.status != "ok":
        return Tracked()
    for name in (TRANSCRIPT, JOURNAL):
        shutil.copyfile(folder / name, artifacts / name)
    if (folder / "prompts").is_dir():
        shutil.copytree(folder / "prompts", artifacts / "prompts")
    episodes = [EpisodeSummary(**episode) for episode in result.details["episodes"]]
    shown = next((episode.episode for episode in episodes if episode.deadlock), 0)
    config = TableConfig.model_validate(result.config)
    episode = recorded_episode(folder, config, result.provenance["table_seed"], shown)
    draw_episode(episode, config.rules, artifacts / "episode.png", result.title)
    return Tracked(
        tags={"unreliable": "true"} if result.metrics["unreliable"] else {},
        series={f"episode/{name}": [float(getattr(e, name)) for e in episodes] for name in _SERIES},
    )
