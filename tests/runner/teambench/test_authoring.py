import json

import pytest

from generators.base import write_files
from generators.registry import get_generator
from runner.teambench import main

TASK = "O1_sample"


@pytest.fixture
def teambench(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)

    def run(line):
        return main([*line.split(), "--tasks-dir", "suite"])

    assert run(f"new-task {TASK}") == 0
    return run


def test_generate_writes_nothing_secret(teambench, tmp_path):
    assert teambench(f"generate --task {TASK} --seed 2 --output-dir out") == 0
    files = {p.name for p in (tmp_path / "out").rglob("*") if p.is_file()}
    assert files == {"spec.md", "brief.md", "shipping.py", "run_meta.json"}
    meta = json.loads((tmp_path / "out/run_meta.json").read_text())
    assert meta == {"format_version": 1, "task_id": TASK, "seed": 2}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"generate --task {TASK} --output-dir suite", "not an empty folder"),
        (f"new-task {TASK}", "already exists"),
        ("new-task ../x", "not a task id"),
        ("new-task XYZ1_a", "no category"),
        ("validate --task O1_smple", f"Did you mean {TASK}"),
        ("guess --all --seeds -1", "0 or more"),
        (f"record-solve --task {TASK} --run-dir absent", "run_meta.json cannot be read"),
    ],
)
def test_bad_input_gets_a_message(teambench, capsys, line, message):
    assert teambench(line) == 2
    assert message in capsys.readouterr().err


def test_validate_names_the_failing_step(teambench, tmp_path, capsys):
    assert teambench("validate --all --static") == 0
    (tmp_path / "suite" / TASK / "spec.md").write_text("No rule is stated.")
    capsys.readouterr()
    assert teambench("validate --all --static --json") == 1
    output = capsys.readouterr()
    assert json.loads(output.out)[0]["failures"][0]["step"] == "5-needs-spec"
    assert "failed at 5-needs-spec" in output.err


@pytest.mark.docker
def test_record_solve_grades_and_stores_the_patch(teambench, tmp_path):
    teambench(f"generate --task {TASK} --seed 1 --output-dir out")
    assert teambench(f"record-solve --task {TASK} --run-dir out") == 1
    write_files(tmp_path / "out/workspace", get_generator(TASK, "suite").generate(1).solution_files)
    assert teambench(f"record-solve --task {TASK} --run-dir out") == 0
    assert "model-labelled" in (tmp_path / "suite" / TASK / "blind/solve.yaml").read_text()


@pytest.mark.docker
def test_guess_earns_the_share_of_rules_that_it_got_right(teambench, tmp_path, capsys):
    task, seeds = get_generator(TASK, tmp_path / "suite"), range(4)
    pairs = [(task.rules.informed_guess(seed), task.rules.draw(seed)) for seed in seeds]
    shares = [sum(guess[rule] == drawn[rule] for rule in drawn) / 3 for guess, drawn in pairs]
    capsys.readouterr()
    assert teambench("guess --all --seeds 0 1 2 3 --json") == 0
    report = json.loads(capsys.readouterr().out)
    assert [scores["informed"] for scores in report["tasks"][TASK]] == shares
    mean = report["means"]["informed"]
    assert 0 < mean["low"] < mean["value"] == pytest.approx(sum(shares) / 4)
