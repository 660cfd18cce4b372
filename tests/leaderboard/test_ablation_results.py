"""Reading and writing the original TeamBench's result files."""

import json
from statistics import mean

import pytest

from leaderboard import compare, load
from leaderboard.conditions import CONDITIONS
from leaderboard.views.published import beside_published
from tests.leaderboard.support import NAMES, published
from tests.leaderboard.synthetic import Team, model, task_id


def row(task=0, condition="full", **more):
    return {"task_id": task_id(task), "condition": condition, "seed": 0, "pass": False} | more


def result_file(path, runs, name="alpha", encoding="utf-8"):
    path.write_text(json.dumps({"model": name, "runs": runs}), encoding=encoding)
    return path


def figures(path):
    table = beside_published(load(path)[0], {})
    return {title: [cell and cell.value for cell in cells] for title, *cells in table.rows}


def test_published_file_gives_the_figures_that_its_authors_state():
    path = published("results/crossmodel_gpt5mini_seed0.json")
    stated, found = json.loads(path.read_text())["metrics"], figures(path)
    titles = {
        "p_oracle": "Partial score: Oracle",
        "p_no_plan": "Partial score: No Planner",
        "p_full": "Partial score: Full team",
        "s_restricted": "Pass rate: Restricted",
        "necessity_gap": "Oracle - Restricted",
        "verification_value": "Verification value",
    }
    for key, title in titles.items():
        assert found[title] == [pytest.approx(stated[key], abs=1e-4)]


def test_figures_are_given_without_the_rows_in_error_and_with_them(here):
    runs = [row(0, partial_score=0.8), row(1, partial_score=0, error="503")]
    runs.append(row(2, partial_score=0.1, error=""))
    found = figures(result_file(here / "r.json", runs))
    assert found["Partial score: Full team"] == pytest.approx([0.8, 0.3])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_every_form_of_a_row_is_read(here, encoding):
    small = row(1, secondary={"partial_score": 0.25}) | {"task_id": "trap1_small"}
    runs = [row(0, partial_score=0.5), small, row(2) | {"pass": True}]
    served = "vllm:Qwen/Qwen3-4B@http://10.0.0.1:8014/v1"
    [entry] = load(result_file(here / "r.json", runs, served, encoding))
    assert entry.name == "vllm:Qwen/Qwen3-4B (published)"
    assert list(entry.runs["partial_score"]) == [0.5, 0.25, 1]
    assert "TRAP1_small" in entry.tasks.index


@pytest.mark.parametrize(
    ("runs", "said"),
    [
        ([], "runs must be a list"),
        ([row(), "text"], "runs[1].task_id must be"),
        ([row(seed="0")], "runs[0].seed must be a whole number"),
        ([row(partial_score=7)], "runs[0].partial_score must be from 0 to 1"),
    ],
)
def test_wrong_file_is_refused_with_its_place(leaderboard, here, runs, said):
    done = leaderboard("report", result_file(here / "r.json", runs))
    assert done.code == 2
    assert said in done.err


def test_report_keeps_their_runs_apart_from_ours_of_the_same_model(leaderboard, here):
    Team("alpha", suite="original:tasks").sweep(2, seeds=[0], conditions=["full"]).write(
        here / "outputs"
    )
    runs = [row(task, name, partial_score=0.5) for task in range(2) for name in CONDITIONS]
    files = [
        result_file(here / f"{n}.json", runs, name) for n, name in enumerate(["alpha", NAMES[0]])
    ]
    done = leaderboard("report", "outputs", *files)
    assert "Scores and errors: alpha (published)" in done.out
    sizes = {entry.name: len(entry.runs) for entry in load("outputs", files[0])}
    assert sizes == {"alpha": 2, "alpha (published)": 10}
    assert NAMES[0] not in (here / "site/teambench.html").read_text()


def test_two_published_files_are_compared_on_their_scores(leaderboard):
    files = [published(f"results/crossmodel_{n}_seed0.json") for n in ("gpt5mini", "haiku45")]
    found = compare([], *(load(file)[0] for file in files)).set_index(["within", "metric"])
    first, second = (
        mean(run["partial_score"] for run in runs if run["condition"] == "full")
        for runs in (json.loads(file.read_text())["runs"] for file in files)
    )
    assert found["value"]["full", "partial_score"] == pytest.approx(first - second, abs=1e-3)
    assert "gpt-5-mini (published)" in leaderboard("compare", "full", "oracle", files[0]).out


@pytest.mark.parametrize(
    ("suite", "said"), [("original:tasks", "another harness"), ("coordbench", "nothing in common")]
)
def test_ours_is_compared_with_theirs_only_on_their_tasks(leaderboard, here, suite, said):
    Team("beta", suite=suite).sweep(3, seeds=[0]).write(here / "outputs")
    file = result_file(here / "r.json", [row(task, partial_score=0.5) for task in range(3)])
    done = leaderboard("compare", "beta", file, "outputs")
    assert said in done.out + done.err


def test_export_holds_no_error_and_no_held_out_run_and_labels_a_script(leaderboard, here):
    team = Team(model("reference", kind="scripted"), suite="original:tasks")
    for task, met in enumerate([8, 4, None]):
        team.add(task, met=met)
    team.add(0, "oracle", 2)
    team.add(3, seed="holdout-1")
    leaderboard("export", team.write(here / "outputs"), "--out", "out", "--format", "ablation")
    text = (path := here / "out/ablation_reference.json").read_text()
    document = json.loads(text)
    assert {"schema_version", "model", "completed", "aggregate", "per_task"} <= document.keys()
    assert "holdout" not in text
    assert task_id(3) not in text
    assert document["model"] == "reference (scripted)"
    assert sorted(run["partial_score"] for run in document["runs"]) == [0.25, 0.5, 1]
    assert [run["task_id"] for run in document["coordbench"]["unscored_errors"]] == [task_id(2)]
    totals = document["aggregate"]
    assert (totals["avg_team"], totals["avg_oracle"], totals["avg_no_plan"]) == (0.75, 0.25, None)
    assert (totals["task_count"], totals["run_count"]) == (len(document["per_task"]), 3)
    assert load(path)[0].suite == "exported"


def test_tni_is_marked_by_the_gap_of_the_tasks_that_it_is_over(here):
    runs = [row(0, name, partial_score=0.5) for name in ("oracle", "restricted", "full")]
    runs += [row(1, "oracle", partial_score=1), row(1, "restricted"), row(1, error="503")]
    table = beside_published(load(result_file(here / "r.json", runs))[0], {})
    [cells] = (cells for title, *cells in table.rows if title == "TNI")
    assert [bool(cell.note) for cell in cells] == [True, False]
