import json
from pathlib import Path

import pytest

from generators.base import write_files
from runner.cli import plan
from runner.models.providers import full_name
from runner.teambench.arguments import model_overrides
from tests.runner.team.support import instance

RUN = "run --tasks-dir suite --model"
LATEST = Path("shared/runs/S1_tiny/latest")


@pytest.mark.docker
def test_run_writes_under_shared_and_grade_takes_the_latest(command):
    for model, score in (("mock-1", "0.00"), ("reference", "1.00")):
        line = f"{RUN} {model} --tasks S1_tiny --seeds 1 --conditions team_no_verify tracking=false"
        assert command(line).code == 0
        stored = (LATEST / "reports/score.json").read_text()
        graded = command(f"grade --task S1_tiny --run-dir {LATEST} --tasks-dir suite")
        assert f"partial score {score}" in graded.out
        assert (LATEST / "reports/score.json").read_text() == stored
    assert "1 skipped" in command(line.replace("reference", "mock")).out
    assert "reference" in LATEST.resolve().name


def test_run_defaults_to_all_tasks_three_seeds_and_five_conditions(command):
    assert "15 jobs" in command(f"{RUN} gpt-5.2 dry_run=true").out
    assert "4 jobs" in command(f"{RUN} o3 --seeds 4 5 dry_run=true --conditions full relay").out
    assert "30 jobs" in command(f"{RUN} o3 dry_run=true --tasks-dir suite repeat=0,1").out


@pytest.mark.parametrize(
    ("name", "base_url", "sent", "title"),
    [
        ("gpt-4o", None, "openai/gpt-4o", "gpt-4o"),
        ("o3", None, "openai/o3", "o3"),
        ("claude-x", None, "anthropic/claude-x", "claude-x"),
        ("gemini-3-flash-preview", None, "gemini/gemini-3-flash-preview", "gemini-3-flash-preview"),
        ("groq/a:b,c", None, "groq/a:b,c", "groq/a:b,c"),
        ("mock", "http://127.0.0.1:9/v1", "openai/mock", "mock"),
    ],
)
def test_name_of_a_model_picks_its_provider(here, name, base_url, sent, title):
    (job,) = plan(["task=S1_hidden_spec", *model_overrides(name, base_url)])
    assert (full_name(job.config.roles.executor), job.agent) == (sent, title)


@pytest.mark.docker
def test_grade_takes_the_folder_that_generate_wrote(command):
    command("generate --task S1_tiny --seed 2 --output-dir out --tasks-dir suite")
    write_files(Path("out/workspace"), instance(2).solution_files)
    grade = "grade --task S1_tiny --run-dir out --tasks-dir suite"
    assert "partial score 0.00, workspace score 1.00, attestation missing" in command(grade).out
    Path("out/submission/attestation.json").write_text('{"verdict": "pass"}')
    score = json.loads(command(f"{grade} --json").out)
    assert score["pass"]
    assert score == json.loads(Path("out/reports/score.json").read_text())


def test_tasks_are_listed_and_described(command):
    assert "S1_hidden_spec" in command("list-tasks --category swe --difficulty Medium").out
    assert command("list-tasks --tasks-dir suite --category SEC --json").out == "[]\n"
    info = json.loads(command("info --task S1_hidden_spec --json").out)
    assert (info["category"], info["suite"]) == ("SWE", "coordbench")
    assert "SWE (Software engineering)" in command("info --task S1_hidden_spec").out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"{RUN} mock --tasks S1_tny", "Did you mean S1_tiny"),
        (f"{RUN} mock --seeds 0,1", "is not a seed"),
        (f"{RUN} mock --conditions ful", "Did you mean full"),
        (f"{RUN} llama", "no provider is known"),
        (f"{RUN} gpt-4o", "needs OPENAI_API_KEY"),
        ("list-tasks --category SECC", "Did you mean SEC"),
        ("list-tasks --difficulty tough", "no difficulty tough"),
        ("info --task S1_hiden_spec", "Did you mean S1_hidden_spec"),
        ("grade --task S1_hidden_spec --run-dir absent", "run_meta.json cannot be read"),
        ("play read x", "no run is being played"),
        ("play start --task S1_hidden_spec --roles executor", "nobody takes the role planner"),
        ("play start --task S1_hidden_spec --roles oracle", "full has no role oracle"),
    ],
)
def test_bad_input_names_its_cause(command, line, message):
    finished = command(line)
    assert finished.code == 2
    assert message in finished.err
