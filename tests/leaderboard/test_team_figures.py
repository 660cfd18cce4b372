import math
from dataclasses import astuple
from itertools import combinations

import pytest

from leaderboard import coverage, load, role_effects, task_scores, team_figures
from leaderboard.stats.boards import team_boards, why_unranked
from leaderboard.submissions import submissions
from leaderboard.views.published import FIGURES
from leaderboard.views.wording import protocol_statement
from tests.leaderboard.support import figure, published
from tests.leaderboard.synthetic import Team, model

approx = pytest.approx


def figures(team):
    return team_figures(team.submission.entry)


def blocks(team, rows):
    for task, row in enumerate(rows):
        for condition, met in row.items():
            team.add(task, condition, met)
    return team


def test_published_summary_gives_the_published_figures():
    [entry] = load(published("ablation_summary.json"))
    found = team_figures(entry)
    recipe, wins, tni = (
        figure(found, name) for name in ("tni_published_recipe", "team_beats_oracle", "tni")
    )
    assert (recipe.value, recipe.n) == (approx(0.744349, abs=1e-6), 37)
    assert (wins.value, wins.n) == (approx(68 / 155), 155)
    assert tni.low < -0.5 < 1 < tni.high
    assert "not meaningful" in tni.note
    for metric, shown in FIGURES.items():
        row = figure(found, metric)
        assert astuple(shown)[:4] == approx((row.value, row.low, row.high, row.n), abs=5e-4)


def test_conditions_are_compared_by_their_mean_scores():
    names = ("oracle", "restricted", "team_no_plan", "team_no_verify", "full", "relay")
    rows = [dict(zip(names, met, strict=True)) for met in [(8, 0, 2, 4, 6, 5), (4, 3, 4, 8, 8, 8)]]
    team = blocks(Team(), rows)
    team.add(0, "oracle_matched", 8)
    found = figures(team)
    expected = {
        "tni": (14 - 3) / (12 - 3),
        "tni_published_recipe": (6 / 8 + 2) / 2,
        "planning_value": 8 / 16,
        "verification_value": 2 / 16,
        "full_minus_relay": 1 / 16,
        "full_minus_oracle_matched": -2 / 8,
        "team_beats_oracle": 1 / 2,
    }
    assert {name: figure(found, name).value for name in expected} == approx(expected)
    assert figure(found, "full_minus_oracle_matched").n == 1
    assert figure(found, "tni").note == ""
    assert figure(found, "tni", group="medium").value == approx(5)
    assert figure(found, "workspace_score", "full", "sql").value == 1
    assert figure(found, "workspace_score", "full", "python").n == 2
    assert task_scores(team.submission.entry).loc["SEC0_made_up_task", "tni"] == approx(0.75)


def test_a_forgotten_attestation_moves_only_the_partial_tni():
    team = blocks(Team(), [{"oracle": 8, "restricted": 4}])
    team.add(0, "full", 8, said="missing")
    found = figures(team)
    assert (figure(found, "tni").value, figure(found, "tni_partial").value) == (1, -1)
    assert figure(found, "missing_attestation", "full").value == 1


def test_repeats_and_attempts_are_averaged_within_their_instance():
    team = Team()
    team.add(0, met=8)
    team.add(0, met=8, attempt=2)
    team.add(0, met=0, repeat=1)
    team.add(0, met=0, seed=1)
    team.add(1, met=8)
    rate = figure(figures(team), "pass_rate", "full")
    assert (rate.value, rate.n) == (approx((1 / 3 + 1) / 2), 2)


def test_pass_at_k_is_the_share_of_seed_sets_with_a_pass():
    passes, team = [1, 0, 0, 1, 0], Team()
    for seed, passed in enumerate(passes):
        team.add(0, met=8 * passed, seed=seed)
    for k in (2, 3, 5):
        sets = [any(chosen) for chosen in combinations(passes, k)]
        assert figure(figures(team), f"pass_at_{k}", "full").value == approx(sum(sets) / len(sets))


def test_an_error_is_bounded_and_never_averaged_as_zero():
    rows = [{"oracle": 8, "full": 8}, {"oracle": 0, "full": None}, {"oracle": None, "full": 8}]
    team = blocks(Team(), [*rows, {"oracle": 0}])
    found = figures(team)
    full, oracle = (figure(found, "pass_rate", name) for name in ("full", "oracle"))
    assert (full.value, full.n, full.worst, full.best) == approx((1, 1, 2 / 3, 1))
    assert (oracle.value, oracle.n) == (1, 1)
    lead = figure(found, "full_minus_oracle")
    assert (lead.value, lead.worst, lead.best) == approx((0, 0, 2 / 3))
    assert math.isnan(figure(found, "turns", "full").worst)
    counted = coverage(team.submission.entry).set_index("condition").loc["oracle"]
    assert list(counted[["finished", "errors", "worst", "best"]]) == [3, 1, 0.25, 0.5]


def test_verdicts_are_judged_against_the_checks():
    team = Team()
    verdicts = [(0, "pass"), (0, "fail"), (0, "fail"), (8, "fail"), (8, "pass"), (0, "missing")]
    for task, (met, said) in enumerate(verdicts):
        team.add(task, met=met, said=said)
    found = figures(team)
    accepts, rejects = (figure(found, f"false_{k}_rate", "full") for k in ("accept", "reject"))
    assert (accepts.value, accepts.n, rejects.value, rejects.n) == approx((1 / 3, 3, 1 / 2, 2))
    shares = [figure(found, mode, "full").value for mode in ("failed_checks", "verdict_fail")]
    assert shares == approx([1 / 6, 3 / 6])


def test_an_unknown_price_is_not_zero():
    assert "cost_usd" not in set(figures(Team(price=None).sweep(2)).metric)


def test_every_figure_has_an_interval_around_it_and_the_same_one_each_time():
    team = Team().sweep(40, errors=0.02)
    found = figures(team).query("n > 1")
    assert ((found.low <= found.value) & (found.value <= found.high)).all()
    assert found.equals(figures(team).query("n > 1"))
    assert set(found.by) == {"all", "category", "difficulty", "language"}


def test_a_role_effect_averages_the_teams_that_differ_in_that_role_alone():
    scores = {("a", "a"): 2, ("b", "a"): 4, ("a", "b"): 3, ("b", "b"): 7}
    teams = [blocks(Team((p, "e", v)), [{"full": met}] * 3) for (p, v), met in scores.items()]
    effects = role_effects([team.submission.entry for team in teams], ())
    rows = effects[effects.metric == "workspace_score"]
    assert rows[["role", "model", "baseline", "value", "pairs"]].to_numpy().tolist() == [
        ["planner", "a", "b", -3 / 8, 2],
        ["verifier", "a", "b", -2 / 8, 2],
    ]


def test_ranks_are_ranges_among_complete_models_of_one_board():
    skills = {"best": 1.2, "twin": 0.75, "other twin": 0.75}
    teams = [Team(name, 20).sweep(20, skill) for name, skill in skills.items()]
    teams += [Team("short", 20).sweep(19, 2), Team("elsewhere", 20, protocol="cd" * 32).sweep(20)]
    teams += [Team(model("reference", kind="scripted"), 20).sweep(20, 2)]
    newer = Team("newer", 20)
    newer.add(0, version=2)
    entries = [entry for _, entry in submissions([r for t in [*teams, newer] for r in t.runs])]
    main, *others = team_boards(entries)
    ranks = {entry.name: rank for entry, rank in main.ranks.items()}
    assert ranks == {"best": (1, 1), "twin": (2, 3), "other twin": (2, 3)}
    reasons = {why_unranked(entry) for entry in main.entries}
    assert reasons == {"", "a scripted agent", "incomplete, with 285 of 300 results"}
    assert [[e.name for e in board.entries] for board in others] == [["elsewhere"], ["newer"]]


@pytest.mark.parametrize(
    ("team", "statement"),
    [
        (Team(suite_tasks=1), "The same protocol as the TeamBench paper, on another suite"),
        (Team(suite_tasks=1, suite="original:tasks"), "The original's tasks under our protocol"),
        (Team(suite_tasks=2, suite="original:tasks"), "Some of the original's tasks, under our"),
        (Team(model("hot", temperature=1), 1), "Not the published protocol: it changes temperat"),
    ],
)
def test_no_result_is_called_a_reproduction_of_the_original(team, statement):
    assert protocol_statement(team.sweep(1).submission.entry).startswith(statement)
