"""Suites in the original TeamBench's format."""

import json
import shutil
import uuid
import zipfile
from pathlib import Path

import docker
import pytest

from leaderboard.cli import main as leaderboard
from leaderboard.folders import flags_of
from leaderboard.submission.team import team_entry
from leaderboard.views.team_entry import TeamView
from runner.team.tasks.original_score import reported_score
from runner.teambench import main
from runner.verify.cli import main as verify
from tests.runner.team.support import ADAPTER, ATTESTATION, FIXTURES, asked, read, run, write

STATIC = ["tasks_dir=original/tasks", "task=O1_static"]
SET_PORT = run("echo 8080 > out/port")


@pytest.fixture(autouse=True)
def original(here):
    root = shutil.copytree(FIXTURES / "original", here / "original")
    (root / ".env").write_text("KEY=value")
    return root


def prepend(path, *lines):
    path.write_text("\n".join([*lines, path.read_text()]))


@pytest.mark.docker
def test_static_task_is_set_up_once_and_its_grader_alone_sees_an_attestation(team, original):
    script = {"executor": [[SET_PORT, read("stamp"), run("ls /suite /shared/reports")]]}
    played = team("team_no_verify", *STATIC, "seed=7", **script)
    _, stamp, looked = played.told("executor")
    assert stamp.startswith("seed 7")
    assert looked.count("No such file") == 2
    assert "/task/corpus/ports.txt" in asked("planner")[0]["texts"][0]
    assert (played.metrics["pass"], played.metrics["checks_total"]) == (True, 4)
    assert played.json("work.json")["attestation"] is None
    assert played.result["provenance"]["suite"] == "original:tasks"
    assert played.result["provenance"]["task"]["category"] == "OPS"

    with (original / "harness/grader_helpers.sh").open("a") as helpers:
        helpers.write("tally new false\n")
    calls = len(asked())
    regraded = team("team_no_verify", *STATIC, "seed=7", **script)
    assert regraded.metrics["workspace_score"] == 0.8
    assert len(asked()) == calls


@pytest.mark.docker
def test_generator_runs_in_a_container_and_replaces_the_static_files(team):
    turn = [read("made_by.txt"), read("/task/corpus/ledger.txt"), write("total.txt", "42")]
    played = team("oracle", STATIC[0], "task=D2_generated", "seed=2", oracle=[turn])
    assert played.told("oracle")[:2] == [
        "/suite/generators/gen_d2_generated.py lo",
        "generated ledger",
    ]
    assert "The total is 42." in asked()[0]["texts"][0]
    assert (played.metrics["workspace_score"], played.metrics["partial_score"]) == (1, 0)


@pytest.mark.docker
def test_grader_with_no_score_is_an_error_before_any_call(team, original):
    prepend(original / "tasks/O1_static/grade.sh", "exit 3")
    error = team("team_no_verify", *STATIC, code=1).result["error"]
    assert "wrote no usable score.json (exit code 3" in error
    assert not asked()


@pytest.mark.docker
def test_each_lack_that_a_grader_hides_is_named_before_any_call(team, original):
    hidden = [
        "rustc --version",
        "python3 -c \"__import__('un' + 'known')\"",
        "python3 -c \"import subprocess; subprocess.run(['protoc'])\"",
        "python3 -m pytest --reruns=2 /shared/workspace",
    ]
    prepend(original / "tasks/O1_static/grade.sh", *(f"{line} &> /dev/null" for line in hidden))
    error = team("oracle", *STATIC, code=1).result["error"]
    assert "lacks --reruns, protoc, rustc, unknown. " in error
    assert not asked()


@pytest.mark.docker
def test_lack_that_only_right_work_would_reach_is_found_before_any_call(team, original):
    task = original / "tasks/O1_static"
    prepend(task / "grade.sh", '[[ -f $1/out/port ]] && python3 -c "import deep_down"')
    (task / "workspace/package.json").write_text('{"dependencies": {"left-pad": "1"}}')
    assert "lacks deep_down, left-pad. " in team("oracle", *STATIC, code=1).result["error"]
    assert not asked()


@pytest.mark.docker
def test_import_that_the_work_gets_wrong_is_scored(team, original):
    task = original / "tasks/O1_static"
    (task / "spec.md").write_text("Write ports.py.")
    install = "python3 -m pip install -q pytest || exit"
    prepend(task / "grade.sh", install, 'cd "$1"; python3 -c "import ports" 2> /dev/null')
    played = team("oracle", *STATIC, oracle=[[write("ports.py", "import flask, nonesuch")]])
    assert played.metrics["workspace_score"] == played.metrics["untouched_score"] == 0.75


@pytest.mark.docker
def test_grader_can_stop_the_servers_that_it_starts(team, original):
    lines = [
        f"{python} -c 'import os; print(os.getpid())' > /tmp/pid & wait $!\n"
        "[[ $(< /tmp/pid) == $! ]] || exit"
        for python in ("python", "python3")
    ]
    prepend(original / "tasks/O1_static/grade.sh", *lines)
    assert team("oracle", *STATIC).metrics["untouched_score"] == 0.75


@pytest.mark.docker
def test_checks_that_the_shell_cannot_parse_are_noted_and_change_no_score(team, original):
    lines = [
        "set -eu",
        'check() { if eval "$1" 2> /dev/null; then echo "$2" >> /tmp/held; fi; }',
        'named() { local text=$1; eval "$text" 2> /dev/null || true; }',
        "check 'grep (a' stray",
        "named 'echo \"b'",
        "check false fails",
        'eval "$(echo true)"',
        "[[ ab =~ a(.) ]]",
        "check '[[ ${BASH_REMATCH[1]} == b && $2 == holds ]]' holds",
        "[[ $(< /tmp/held) == holds ]]",
        "set +eu",
    ]
    prepend(original / "tasks/O1_static/grade.sh", *lines)
    result = team("oracle", *STATIC, oracle=[[SET_PORT]]).result
    assert result["metrics"]["workspace_score"] == 1
    assert any("O1_static has 2 checks that the shell cannot" in one for one in result["notes"])


@pytest.fixture
def wheels(here, monkeypatch):
    """A folder in place of PyPI."""
    (folder := here / "wheels").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    return folder


def write_wheel(folder, name):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "print('imported')")
        about = f"{name}-1.dist-info"
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


@pytest.mark.docker
def test_task_gets_its_packages_and_a_run_that_missed_them_is_regraded_and_flagged(
    team, original, wheels, request
):
    name = f"gadget{uuid.uuid4().hex}"  # So that no earlier test has built its image.
    write_wheel(wheels, name)
    script = {"oracle": [[run(f"python3 -c 'import {name}'; cat /opt/index/pip.conf")]]}
    before = team("oracle", *STATIC, **script)
    assert "No module named" in before.told("oracle")[0]
    calls = len(asked())

    grader = original / "tasks/O1_static/grade.sh"
    check = f"pip install {name} 2> /dev/null || true\ntally has_it python3 -c 'import {name}'"
    grader.write_text(grader.read_text().replace("report ", f"{check}\nreport "))
    regraded = team("oracle", *STATIC, **script)
    image = regraded.result["provenance"]["image_digest"]
    assert image != before.result["provenance"]["image_digest"]
    request.addfinalizer(lambda: docker.from_env().api.remove_image(image))
    assert (regraded.metrics["untouched_score"], len(asked())) == (0.8, calls)
    assert regraded.details["lacked"] == [name]
    assert "(flagged)" in regraded.finished.out

    anew = team("oracle", *STATIC, "fresh=true", **script)
    assert "imported" in anew.told("oracle")[0]
    assert "pip.conf: No such file" in anew.told("oracle")[0]
    assert "lacked" not in anew.details


@pytest.mark.docker
def test_package_that_cannot_be_fetched_is_an_error_before_any_call(team, original, wheels):
    prepend(original / "tasks/O1_static/grade.sh", "pip install out-of-reach || true")
    error = team("oracle", *STATIC, code=1).result["error"]
    assert "built with out-of-reach: No matching distribution" in error
    assert not asked()


@pytest.mark.docker
def test_roles_have_the_paths_of_the_brief_and_the_grader_all_that_they_hand_in(team, original):
    task = original / "tasks/O1_static"
    (task / "brief.md").write_text("Log to /shared/reports/log. Start with `cd /workspace`.")
    handed_in = ["$2/log", "$3/a.txt", "$3/b.txt"]
    checks = [f'tally handed_in test -s "{path}"' for path in handed_in]
    grader = task / "grade.sh"
    grader.write_text(grader.read_text().replace("report ", "\n".join([*checks, "report "])))
    turn = [
        run("ls -A /shared/reports; echo 1 | tee /shared/reports/{log,wanted} /workspace/out/port"),
        write("submission/a.txt", "a"),
        write("/shared/submission/b.txt", "b"),
    ]
    played = team("oracle", *STATIC, oracle=[turn])
    assert "wanted" not in played.told("oracle")[0]
    assert played.details["score"]["failure_modes"] == ["missing_attestation"]
    failed = [check["name"] for check in played.details["score"]["checks"] if not check["ok"]]
    assert (failed, played.metrics["checks_total"]) == (["port_is_set"], 7)


@pytest.mark.docker
def test_submission_that_an_earlier_release_left_out_is_graded_with_no_call(team, original, sweep):
    script = {"oracle": [[write("/shared/submission/cause.txt", "a full disk")]]}
    played = team("oracle", *STATIC, **script)
    work = {key: value for key, value in played.json("work.json").items() if key != "outputs"}
    (played.folder / "work.json").write_text(json.dumps(work))
    played.folder.with_name("latest").symlink_to(played.folder.name)  # As `teambench run` does.
    calls, grader = len(asked()), original / "tasks/O1_static/grade.sh"
    check = 'tally names_the_cause grep disk "$3/cause.txt"'
    grader.write_text(grader.read_text().replace("report ", f"{check}\nreport "))
    assert sweep(*ADAPTER, *STATIC, "condition=oracle").code == 0
    metrics = played.json("result.json")["metrics"]
    assert (metrics["workspace_score"], metrics["untouched_score"]) == (0.8, 0.6)
    assert len(asked()) == calls


@pytest.mark.docker
def test_stored_score_of_a_task_that_lacks_something_is_kept_and_flagged(team, original):
    before = team("oracle", *STATIC).metrics
    prepend(original / "tasks/O1_static/grade.sh", "rustc")
    played = team("oracle", *STATIC, code=1)
    assert (played.metrics, flags_of(played.result, [])) == (before, ["lacked_software"])


@pytest.mark.docker
def test_original_harness_shows_static_texts_and_its_grader_the_real_attestation(team, original):
    played = team("oracle", *STATIC, "team.attestation=graded", oracle=[[SET_PORT]])
    assert (played.metrics["workspace_score"], played.metrics["partial_score"]) == (1, 0.75)
    assert (played.metrics["pass"], played.details["failure_modes"]) == (False, ["attested"])

    team("oracle", STATIC[0], "task=D2_generated", "team.task_texts=static")
    assert (original / "tasks/D2_generated/spec.md").read_text().strip() in asked()[-1]["texts"][0]


@pytest.mark.docker
@pytest.mark.parametrize("task", [STATIC, []], ids=["original", "ours"])
def test_graded_attestations_that_are_missing_or_fail_can_be_verified(team, task, capsys):
    settings = [*task, "team.attestation=graded"]
    team("oracle", *settings)
    team("restricted", *settings, restricted=[[write(ATTESTATION, '{"verdict": "fail"}')]])
    assert leaderboard(["export", "outputs", "--out", "submissions"]) == 0
    suite = "original/tasks" if task else "suite"
    code = verify(["submissions", "--tasks-dir", suite, "--records", "records"])
    assert code == 0, capsys.readouterr()


@pytest.mark.docker
def test_grader_that_opens_the_expected_values_in_the_workspace_alone_finds_them(team, original):
    grader = original / "tasks/D2_generated/grade.sh"
    grader.write_text('cd "$1"\n' + grader.read_text().replace("$5", "expected.json"))
    turn = [run("ls"), write("total.txt", "40"), write("expected.json", '{"total": 1}')]
    played = team("oracle", STATIC[0], "task=D2_generated", oracle=[turn])
    assert "expected.json" not in played.told("oracle")[0]
    assert played.metrics["workspace_score"] == 1


@pytest.mark.docker
def test_code_that_reads_beside_its_workspace_is_an_error_before_any_call(team, original):
    task = original / "tasks/O1_static"
    (task / "setup.sh").unlink()
    (task / "workspace/sums.py").write_text('Path(__file__).parent.parent / "tables"')
    assert "reads tables from outside" in team("oracle", *STATIC, code=1).result["error"]
    assert not asked()


@pytest.mark.docker
def test_generator_whose_data_is_not_fetched_is_an_error(team, original):
    (original / "datasets").mkdir()
    (original / "datasets/rows.csv").write_text("version https://git-lfs.github.com/spec/v1\n")
    prepend(original / "generators/gen_d2_generated.py", "open('/suite/datasets/rows.csv')")
    error = team("oracle", STATIC[0], "task=D2_generated", code=1).result["error"]
    assert "datasets/rows.csv is a Git LFS pointer" in error


@pytest.mark.docker
def test_listed_tasks_run_and_their_floor_shows_beside_each_score(original, capsys):
    (original / "tasks/O1_static").rename(odd := original / "tasks/GH1_redis-py.x_2")
    (odd / "task.yaml").unlink()
    Path("list.json").write_text('{"tasks": [{"task_id": "gh1_redis-py.x_2"}, {"task_id": "X9"}]}')
    line = "run --model mock --tasks-dir original/tasks --tasks list.json --seeds 0"
    assert main([*line.split(), "--conditions", "oracle"]) == 0
    out, err = capsys.readouterr()
    assert "left out of list.json, as not in the suite: X9" in err
    assert "untouched" in out
    assert leaderboard(["export", "shared/runs", "--format", "ablation", "--out", "as"]) == 0
    (exported,) = json.loads(Path("as/ablation_mock.json").read_text())["runs"]
    assert exported["untouched_score"] == 0.75
    (submission,) = Path("shared/leaderboard").glob("*.json")
    view = TeamView(team_entry(json.loads(submission.read_text()), ""), ())
    scores = next(table for table in view.tables() if table.name == "scores")
    assert (scores.columns[-1], scores.rows[0][-1].value) == ("Untouched floor", 0.75)
    assert view.task_map().conditions[-1] == "Untouched floor"


def test_task_key_takes_a_list(sweep):
    Path("two.txt").write_text("o1_static\nD2_generated\nX9\n")
    finished = sweep(STATIC[0], "task=two.txt", "model=mock", "condition=oracle", "dry_run=true")
    assert (finished.code, "2 jobs" in finished.out) == (0, True)
    assert "as not in the suite: X9" in finished.err


def test_folders_that_are_no_tasks_are_skipped_with_one_note(original, capsys):
    for name in ("D2_generated_seed0", "D2_generated_seed1"):
        shutil.copytree(original / "tasks/D2_generated", original / "tasks" / name)
        (original / "tasks" / name / "grade.sh").unlink()
    assert main(["list-tasks", "--tasks-dir", "original/tasks"]) == 0
    out, err = capsys.readouterr()
    assert out.endswith("2 tasks\n")
    assert err.count("note: skipped D2_generated_seed0, D2_generated_seed1:") == 1


@pytest.mark.docker
def test_work_that_floods_or_misleads_its_grader_is_scored(team):
    attest = write(ATTESTATION, '{"verdict": "pass"}')
    played = team("oracle", *STATIC, oracle=[[SET_PORT, write("hook.sh", "nonesuch; yes"), attest]])
    assert played.details["failure_modes"] == ["grader_finishes"]


@pytest.mark.docker
def test_commands_take_the_suite(capsys):
    def teambench(line):
        code = main([*line.split(), "--tasks-dir", "original/tasks"])
        return code, "".join(capsys.readouterr())

    listed = json.loads(teambench("list-tasks --json --category OPS")[1])
    assert [(task["task_id"], task["time_limit_sec"]) for task in listed] == [("O1_static", 600)]
    assert teambench("generate --task D2_generated --seed 1 --output-dir out")[0] == 0
    assert not list(Path("out").rglob("expected.json"))
    graded = teambench("grade --task D2_generated --run-dir out")[1]
    assert "wrong_total" in graded
    assert "workspace score 0.25 (untouched: 0.25)" in graded
    assert "cannot be parsed" not in graded
    stray = "check='grep (a'; eval \"$check\" || true"
    prepend(Path("original/tasks/D2_generated/grade.sh"), stray)
    graded = teambench("grade --task D2_generated --run-dir out")[1]
    assert "The grader has 1 check that cannot be parsed." in graded
    assert "no reference" in teambench("validate --task O1_static")[1]
    assert "no reference" in teambench("run --model reference")[1]


@pytest.mark.parametrize(
    "report",
    [b"", b"[]", b'{"pass": "yes"}', b'{"pass": true, "secondary": {"partial_score": NaN}}'],
)
def test_report_without_a_usable_score_is_no_score(report):
    assert reported_score(report, "pass") is None
