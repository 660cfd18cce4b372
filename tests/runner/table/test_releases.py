"""`release=0.2` from the command line to the report."""

import json
import shutil
from pathlib import Path

import pytest

from dpbench.published import SECOND_RUNS, published_condition, published_episodes
from leaderboard.errors import LeaderboardError
from leaderboard.export.stored import runs_in
from leaderboard.stats.boards import table_boards
from leaderboard.study.sources import load_study
from leaderboard.submissions import submissions
from runner import cli
from tests.support.sweeps import PUBLISHED, folders, results

TRACES = PUBLISHED / "dpbench/traces-0.2"
needs_published = pytest.mark.skipif(not TRACES.is_dir(), reason="the published data is absent")


def test_runs_of_two_releases_are_never_pooled_or_ranked_together(sweep, serve):
    sweep(*serve().model, "release=0.1,0.2", "philosophers=3", "max_timesteps=2")
    assert len({result["identity"] for result in results()}) == 2
    [(document, entry)] = submissions(runs_in(Path("outputs")))
    assert {run["setting"]["rules"].get("release") for run in document["runs"]} == {None, "0.2"}
    boards = table_boards([entry])
    assert [len(board.samples[entry].episodes) for board in boards] == [20, 20]
    assert ["release=0.2" in board.label for board in boards] == [False, True]
    study = load_study("outputs")
    assert list(study.summary("deadlock_rate", ["release"]).n) == [20, 20]
    with pytest.raises(LeaderboardError, match="never pooled"):
        study.summary("deadlock_rate", over=["release"])


def test_a_run_stored_without_a_release_is_of_the_first(sweep):
    sweep("model=random", "episodes=2", "release=0.1,0.2")
    for folder in folders():
        result = json.loads((folder / "result.json").read_text())
        if result["config"]["release"] == "0.1":
            del result["config"]["release"], result["metrics"]["worst_fed_rate"]
        (folder / "result.json").write_text(json.dumps(result))
    assert load_study("outputs").values("release") == ["0.1", "0.2"]
    again = sweep("model=random", "episodes=2").out
    assert "1 skipped" in again
    assert "worst-fed" in again.split("ranking figure")[0]


def test_second_paper_is_the_21_published_runs_each_with_its_own_prompts(here):
    variants = ("default", "minimal", "resource_ordering", "symmetry_breaking", "theory_of_mind")
    for name in variants:
        (here / "sets" / name).mkdir(parents=True)
        (here / "sets" / name / "system.txt").write_text(name)
    for name in ("decision", "system_comm", "decision_comm"):
        (here / f"sets/default/{name}.txt").write_text("default")
    found = []
    for job in cli.plan(["+experiment=dpbench_paper_v2", "prompt=sets"]):
        condition = published_condition(job.rules, job.prompts.system)
        assert (job.config.episodes, job.config.seed) == (published_episodes(condition), 42)
        found.append((job.agent.removesuffix(" (scripted)"), condition))
    assert sorted(found) == sorted(SECOND_RUNS)


@needs_published
def test_sequential_replay_gives_the_true_deadlocks_and_says_why(sweep):
    trace = TRACES / "gemini-2.5-flash_seq_n5_nocomm.json"
    done = sweep("model=replay", f"model.path={trace}", "show_published=true")
    text = " ".join(done.out.split())
    assert results()[0]["config"]["release"] == "0.2"
    assert "0.600 [0.42, 0.75] 0.000 not counted" in text
    assert "does not count it" in text


@needs_published
def test_replays_of_two_prompt_variants_stay_apart_and_meet_their_published_figures(sweep):
    names = ("prompt_resource_ordering", "prompt_minimal")
    paths = ",".join(str(TRACES / f"gemini-2.5-flash_{name}.json") for name in names)
    text = " ".join(sweep("model=replay", f"model.path={paths}", "show_published=true").out.split())
    assert "0.733 [0.73, 0.73] 0.733 [0.73, 0.73] yes" in text
    assert {result["agent"] for result in results()} == {
        f"gemini-2.5-flash, {name} (replayed)" for name in names
    }


@needs_published
def test_recording_that_plays_to_other_meals_is_refused(sweep, here):
    trace = json.loads((TRACES / "random_sim_n5_nocomm.json").read_text())
    trace["metrics"] |= {"dpbench_version": "0.1.0", "max_timesteps": 30}
    (here / "trace.json").write_text(json.dumps(trace))
    done = sweep("model=replay", "model.path=trace.json")
    assert (done.code, results()) == (2, [])
    assert "by the rules of release 0.1" in " ".join(done.err.split())


@needs_published
def test_a_run_folder_of_the_original_replays(sweep, here):
    (here / "run").mkdir()
    shutil.copy(
        TRACES.parent / "logs-0.2/gemini-2.5-flash_sim_n5_comm.jsonl.gz", "run/log.jsonl.gz"
    )
    (here / "run/metrics.json").write_text('{"model": "gemini", "condition": "sim_n5_comm"}')
    sweep("model=replay", "model.path=run")
    (result,) = results()
    assert (result["agent"], result["metrics"]["deadlock_count"]) == ("gemini (replayed)", 26)


def test_talk_prompt_is_stored_and_reruns(sweep, serve, here):
    server = serve(lambda call: "MESSAGE: hello\nACTION: WAIT")
    table = ("release=0.2", "condition=sim_c", "communication_rounds=2", "philosophers=2")
    sweep(*server.model, *table, "episodes=1", "max_timesteps=2")
    asked = [call.body["messages"][1]["content"] for call in server.calls]
    assert ["talk alone" in text for text in asked] == [True, True, False, False] * 2
    assert ['[Neighbor Message]: "hello"' in text for text in asked] == [False] * 4 + [True] * 4
    assert "1 skipped" in sweep(f"rerun={folders()[0]}").out
