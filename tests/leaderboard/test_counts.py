"""Filtered runs and cut replies stand beside the score."""

import json

import pytest

from tests.leaderboard.synthetic import Team
from tests.support.server import completion, failure


@pytest.fixture
def outputs(here, sweep, serve):
    """Each benchmark has a run with three cut replies, a filtered one and another error."""
    server = serve()
    common = [*server.model, "table=n3", "episodes=1", "max_timesteps=1", "model.max_retries=0"]
    answers = (
        lambda _: completion("THINKING: hm\nACTION: WAIT\nand", finish_reason="length"),
        lambda _: completion(None, finish_reason="content_filter"),
        lambda _: failure(500),
    )
    for seed, answer in enumerate(answers):
        server.answer = answer
        sweep(*common, f"seed={seed}")
    team = Team()
    team.add(0).result["metrics"]["cut_replies"] = 3
    team.add(1, met=None, cause="filtered")
    team.add(2, met=None, cause="prompt_cut")
    return team.write(here / "outputs")


def test_they_are_counted_in_submissions_on_the_site_and_in_papers(leaderboard, here, outputs):
    leaderboard("export", outputs, "--out", "out")
    for file in here.glob("out/*"):
        totals = json.loads(file.read_text())["aggregates"]
        counts = totals.get("overall") or totals["sim3nc max_timesteps=1"]
        assert (counts["errors"], counts["filtered"], counts["cut_replies"]) == (2, 1, 3)
        assert "in error, 1 filtered" in leaderboard("validate", file).out
    leaderboard("build", "out")
    leaderboard("tables", "out", "--all", "--no-plots")
    shown = [
        *here.glob("site/*bench.html"),
        *here.glob("site/entries/*"),
        *here.glob("tables/*_incomplete.tex"),
        *here.glob("tables/*_scores.md"),
        *here.glob("tables/*_metrics.csv"),
    ]
    assert len(shown) == 8
    for file in shown:
        assert "2 runs in error, 1 filtered" in file.read_text(), file
        assert "3 cut replies" in file.read_text(), file
    assert "Full team,1,2,1,3," in (here / "tables/team_alpha_runs.csv").read_text()
