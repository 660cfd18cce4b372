import json
import shutil

import jsonschema
import pytest

from leaderboard import load, table_figures
from leaderboard.checking import SCHEMA
from leaderboard.export.public import public_name
from leaderboard.submissions import submissions
from tests.leaderboard.support import figure, published
from tests.leaderboard.synthetic import Team, model
from tests.support.server import failure
from tests.support.sweeps import finish, start


def exported(*teams):
    return list(submissions([run for team in teams for run in team.runs]))


def test_submissions_follow_the_published_schema(entered):
    validator = jsonschema.Draft7Validator(json.loads(SCHEMA.read_text()))
    validator.check_schema(validator.schema)
    files = list(entered.iterdir())
    assert len(files) == 8
    for file in files:
        validator.validate(json.loads(file.read_text()))


def test_every_attempt_is_there_and_each_run_once(leaderboard, here):
    team = Team()
    team.add(0, met=0)
    team.add(0, met=8, attempt=2)
    team.add(1, met=None)
    shutil.copytree(team.write(here / "outputs"), here / "copy")
    assert leaderboard("export", "outputs", "copy", "--out", "out").code == 0
    document = json.loads((here / "out/teambench_alpha.json").read_text())
    assert sorted(run["status"] for run in document["runs"]) == ["error", "ok", "ok"]
    assert document["aggregates"]["full"]["pass_rate"] == 0.5


def test_mixed_teams_share_their_executors_solo_runs():
    first = Team(("p", "e", "v")).sweep(1, seeds=[0])
    second = Team(("q", "e", "v")).sweep(1, seeds=[0], conditions=["full"])
    third = Team(("p", "f", "v")).sweep(1, seeds=[0], conditions=["full"])
    found = {e.name: sorted(e.runs.condition) for _, e in exported(first, second, third)}
    assert len(found.pop("p / e / v")) == 5
    assert found == {
        "q / e / v": ["full", "oracle", "restricted", "team_no_plan"],
        "p / f / v": ["full"],
    }


def test_a_team_that_never_ran_whole_is_still_one_team():
    team = Team(("p", "e", "v")).sweep(1, conditions=["oracle", "team_no_plan", "team_no_verify"])
    assert len(team.submission.entry.runs) == 9


@pytest.mark.parametrize(
    ("other", "version"),
    [
        (Team(suite="private:mine"), 1),
        (Team(protocol="cd" * 32), 1),
        (Team(model("alpha", temperature=1)), 1),
        (Team(), 2),
    ],
)
def test_different_experiments_are_never_pooled(leaderboard, here, other, version):
    team = Team()
    team.add(0)
    other.add(0, seed=1, version=version)
    other.write(team.write(here / "outputs"))
    leaderboard("export", "outputs", "--out", "out")
    entries = load("out")
    assert [len(entry.runs) for entry in entries] == [1, 1]
    assert entries[0].name != entries[1].name


def test_nothing_private_is_exported(leaderboard, here):
    params = {"top_p": 0.9, "extra_headers": {"X-Org": "acme"}, "gateway": "http://10.1.2.3"}
    server = {"base_url": "http://10.1.2.3:8000/v1", "api_key_env": "ACME_KEY", "params": params}
    team = Team(model("openai//home/ann/weights/tiny", **server))
    team.add(0).result["config"]["tasks_dir"] = "/home/ann/tasks"
    team.add(1, met=None)
    team.add(2).result["config"]["seed"] = "holdout-0"
    done = leaderboard("export", team.write(here / "outputs"), "--out", "out")
    text = (here / "out/teambench_openai_tiny.json").read_text()
    for private in ("10.1.2.3", "/home", "acme", "ACME", "holdout", "INC2"):
        assert private not in text
    assert json.loads(text)["models"]["planner"]["params"]["top_p"] == 0.9
    assert "left out: 1 run on held-out seeds" in done.err


@pytest.mark.parametrize(
    ("name", "public"),
    [
        ("openrouter/meta-llama/llama-4", "openrouter/meta-llama/llama-4"),
        ("/home/ann/agent.py:act", "agent.py:act"),
        ("ann/private/agent.py:act", "agent.py:act"),
        ("C:\\Users\\ann\\tiny", "tiny"),
        ("tiny at http://10.1.2.3/v1", "tiny at (withheld)"),
        ("<b>a</b>", "<b>a</b>"),
    ],
)
def test_names_lose_their_paths_and_addresses(name, public):
    assert public_name(name) == public


def test_the_originals_format_follows_their_schema(leaderboard, here):
    team = Team()
    for task, met in enumerate([8, 8, 4, 0]):
        team.add(task, met=met)
    leaderboard("export", team.write(here / "outputs"), "--out", "out", "--format", "original")
    document = json.loads((here / "out/original_alpha.json").read_text())
    totals = document["aggregate"]
    assert (totals["success_rate"], totals["avg_partial_score"]) == (0.5, 20 / 32)
    assert totals["per_difficulty"] == {"easy": 1, "medium": 1, "hard": 0, "expert": 0}
    assert "holds no work to regrade" in leaderboard("validate", "out/original_alpha.json").err
    jsonschema.validate(document, json.loads(published("submission_schema.json").read_text()))


def test_a_script_played_again_adds_no_episodes(sweep):
    for more in ("fresh=false", "fresh=true", "seed=1"):
        sweep("model=random", "episodes=4", more)
    [entry] = load()
    assert figure(table_figures(entry), "deadlock_rate", "sim5nc").n == 8


def test_chance_and_talk_at_the_table_are_replayed(sweep):
    rules = ["tie_break=symmetric", "backoff_threshold=2", "communication_rounds=2", "seed=7"]
    sweep("model=random", "condition=sim_c", "episodes=3", "memory_window=2", *rules)
    [entry] = load()
    assert "tie_break=symmetric" in table_figures(entry).condition[0]


def test_a_table_run_in_error_is_counted_with_its_condition(sweep, serve):
    server = serve()
    common = [*server.model, "episodes=2", "max_timesteps=1", "model.max_retries=0"]
    sweep(*common)
    server.answer = lambda _: failure(500)
    sweep(*common, "seed=1")
    [entry] = load()
    [sample] = entry.samples.values()
    assert (len(sample.episodes), sample.errors, sample.lost_episodes) == (2, 1, 2)


@pytest.mark.parametrize("args", [["export"], ["report"], ["tables"], ["export", "."]])
def test_no_results_says_what_to_run_first(leaderboard, here, args):
    done = leaderboard(*args)
    assert done.code == 2
    assert "python -m runner +experiment=sim5nc" in done.err
    assert not list(here.iterdir())


def test_a_file_to_export_is_pointed_to_the_commands_that_read_it(leaderboard, here):
    (here / "results.json").write_text("{}")
    assert "read this file with `report`" in leaderboard("export", "results.json").err


def test_an_empty_store_says_what_to_run_first(leaderboard, empty_store):
    shutil.copy(empty_store, "mlflow.db")
    assert "holds no run.\nRun a sweep first" in leaderboard("export").err


def test_an_edited_function_is_not_pooled_with_its_earlier_self(here):
    for seed, action in enumerate(("WAIT", "GRAB_LEFT")):
        (here / "edited_agent.py").write_text(f"def agent(system, user): return '{action}'")
        target = ("model=python", "model.target=edited_agent:agent", "tracking=false")
        assert finish(start(*target, "episodes=2", "max_timesteps=2", f"seed={seed}")).code == 0
    assert len(load("outputs")) == 2
