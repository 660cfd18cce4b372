import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from generators.registry import get_generator
from leaderboard import cli as leaderboard_cli
from leaderboard.benchmarks.team import TeamBench
from leaderboard.interview import RANKED, RANKED_QUESTIONS, TASKS, USUAL_QUESTIONS
from leaderboard.stats.interview import interview_boards, why_unranked
from leaderboard.submissions import write_submissions
from runner import cli
from runner.team.config import TeamSettings
from runner.team.definitions import built_in
from runner.verify.cli import main as verify
from tests.leaderboard.support import edited
from tests.leaderboard.synthetic import Team
from tests.runner.team.support import FIXTURES, TINY


def interviewed(executor, answerer="judge", met=4, tasks=TASKS, interface="ab" * 8, more=()):
    """A submission with `met` of 8 goals at the ranked allowance, and none with 0 questions."""
    team, roster = Team((answerer, executor, executor)), built_in("interview")
    roles = {name: role.model_dump(mode="json") for name, role in roster.members.items()}
    cases = [(seed, q, met * bool(q)) for seed in (0, 1, 2) for q in (0, RANKED_QUESTIONS)]
    for number, task in enumerate(tasks):
        for seed, questions, goals in [*cases, *more]:
            result = team.add(number, "team_no_verify", goals, seed=seed).result
            result["config"] |= {
                "task": task,
                "condition": roster.condition.model_dump(mode="json"),
            }
            result["condition"] = "interview"
            result["provenance"] |= {"roles": roles, "questions": questions, "interface": interface}
    return team.submission


def test_boards_constants_are_those_of_the_experiment(here):
    jobs = cli.plan(["+experiment=interview", "model=mock", "seed=0", "condition=interview"])
    assert {job.config.task for job in jobs} == set(TASKS)
    assert RANKED_QUESTIONS in {job.config.team.questions for job in jobs}
    assert TeamSettings().questions == USUAL_QUESTIONS
    assert all(get_generator(task).generate(0).interface_md for task in TASKS)


@pytest.fixture(scope="module")
def found():
    lucky = [(seed, RANKED_QUESTIONS, 8) for seed in (3, 4)]
    return {
        "strong": interviewed("strong", met=6),
        "weak": interviewed("weak", met=2, more=lucky),
        "short": interviewed("short", met=8, tasks=TASKS[:-1]),
        "paired": interviewed("paired", "paired", met=8),
        "told": interviewed("told", met=8, tasks=TASKS[:2], interface="cd" * 8),
    }


def test_a_board_has_one_answerer_and_ranks_whole_entries_on_the_public_seeds(found):
    entries = {name: submission.entry for name, submission in found.items()}
    boards = interview_boards(entries.values())
    assert [(b.answerer, [e.models["executor"]["name"] for e in b.entries]) for b in boards] == [
        ("judge", ["weak", "strong", "short"]),
        ("paired", ["paired"]),
        ("judge", ["told"]),
    ]
    assert boards[0].ranks == {entries["strong"]: (1, 1), entries["weak"]: (2, 2)}
    assert why_unranked(entries["short"]).startswith("incomplete, with 111 of 114")
    ranks = TeamBench(list(entries.values())).ranks()
    assert [figure["value"] for *_, figure in ranks] == [0.25, 0.75, 1]


def test_site_shows_the_board_and_keeps_its_entries_off_the_other(found, leaderboard, page):
    list(write_submissions([found["strong"], found["weak"]], Path("entered")))
    leaderboard("build", "entered", "--out", "site")
    page.goto(Path("site/teambench.html").absolute().as_uri())
    assert page.locator("h2").all_inner_texts() == ["Interview, answered by judge"]
    cells = page.locator("[data-name=interview_ranking] tbody tr").first.locator("td")
    assert [text.split()[0] for text in cells.all_inner_texts()[:4]] == [
        *("1", "strong", "0.000", "0.750")
    ]
    page.get_by_role("link", name="strong").first.click()
    assert "Unranked" not in page.inner_text("main")


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda d: d["conditions"][RANKED].update(questions=1000), "not the interview"),
        (lambda d: d["conditions"][RANKED]["roles"]["planner"].pop("answers"), "not the interview"),
        (lambda d: d["runs"][0].update(metrics={"questions_asked": 99}), "asks more questions"),
    ],
)
def test_submission_cannot_pass_off_another_game_as_the_interview(found, here, capsys, edit, fault):
    Path("one.json").write_text(json.dumps(found["told"].document))
    edited(Path("one.json"), Path("one.json"), edit)
    assert leaderboard_cli.main(["validate", "one.json"]) != 0
    assert fault in "".join(capsys.readouterr())


@pytest.mark.docker
def test_curve_goes_from_a_sweep_to_a_plot_a_regrading_and_held_out_seeds(
    sweep, leaderboard, capsys, monkeypatch
):
    interface = shutil.copytree(FIXTURES / "suite", Path("suite")) / "S1_tiny/interface.md"
    interface.write_text("Names.")
    asking = ["condition=oracle,interview", f"team.questions=0,{RANKED_QUESTIONS}"]
    assert sweep(*TINY, "model=mock", *asking).code == 0
    leaderboard("export", "outputs", "--out", "out")
    (file,) = Path("out").iterdir()
    assert {*json.loads(file.read_text())["conditions"]} == {"oracle", "interview-q0", RANKED}
    for source in ("outputs", "out"):
        axes = ["--x", "team.questions", "--y", "questions_asked", "--by", "condition"]
        leaderboard("plot", source, *axes, "--out", "curve.png")
        points = pd.read_csv("curve.csv")[["condition", "team.questions", "value"]]
        assert {("interview", 0, 0), ("interview", RANKED_QUESTIONS, 1), ("oracle", 0, 0)} <= {
            *map(tuple, points.to_numpy())
        }

    monkeypatch.setenv("COORDBENCH_HOLDOUT_SECRET", "s" * 32)
    common = [str(file), "--tasks-dir", "suite"]
    assert verify([*common, "--records", "records"]) == 0
    assert verify([*common, "--records", "records", "--held-out", "--budget-usd", "1"]) == 0
    assert f"{RANKED} partial_score: 0.000" in capsys.readouterr().out
    interface.write_text("Other names.")
    assert verify(common) != 0
    assert "interface" in capsys.readouterr().out
