import json
import weakref

import pytest

from tests.runner.team.adapter import Scripted
from tests.runner.team.support import (
    ATTESTATION,
    TINY,
    asked,
    attest,
    instance,
    read,
    send,
    solve,
    write,
)
from tests.support.sweeps import results

pytestmark = pytest.mark.docker
REMINDER = "Your phase is about to end"


def times_told(role, words):
    return sum(words in text for text in asked(role)[-1]["texts"])


@pytest.mark.parametrize("task", [TINY, ["task=S1_hidden_spec"]], ids=["tiny", "real"])
def test_reference_needs_the_spec_and_mock_solves_nothing(suite, sweep, task):
    assert sweep(*task, "model=reference", "condition=oracle,restricted,full").code == 0
    finished = sweep(*task, "model=mock")
    assert "mock (scripted)" in finished.out
    scores = {(r["agent"], r["condition"]): r["metrics"]["partial_score"] for r in results()}
    assert scores == {
        ("reference (scripted)", "oracle"): 1,
        ("reference (scripted)", "full"): 1,
        ("reference (scripted)", "restricted"): 0,
        ("mock (scripted)", "full"): 0,
    }
    assert {(r["agent_kind"], r["metrics"]["total_llm_calls"]) for r in results()} == {
        ("scripted", 0)
    }


def test_verdict_of_fail_brings_feedback_and_a_repair(team):
    played = team(
        "full",
        planner=[[send("Executor", "Paint it."), "DONE"]],
        verifier=[[send("executor", "The door is bare."), attest("fail"), "DONE"]],
        executor_again=[[*solve(), "TASK_COMPLETE"]],
        verifier_again=[[read("/shared/submission"), attest(), "DONE"]],
    )
    roles = ["planner", "executor", "verifier", "executor", "verifier"]
    assert played.phases == [(role, 1, "done") for role in roles]
    opening = asked("executor")[-1]["texts"][0]
    assert "Paint it." in opening
    assert "The door is bare." in opening
    assert "Nothing here" in played.told("verifier")[2]
    assert played.metrics | {"roles": None} == {
        "pass": True,
        "partial_score": 1,
        "workspace_score": 1,
        "checks_passed": 3,
        "checks_total": 3,
        "turns": 5,
        "tool_calls": 7,
        "repair_rounds": 1,
        "questions_asked": 0,
        "forbidden_attempts": 0,
        "spec_copied_share": 0,
        "total_llm_calls": 5,
        "cut_replies": 0,
        "total_tokens_in": 500,
        "total_tokens_out": 50,
        "total_tokens_cached": None,
        "total_cost_usd": None,
        "roles": None,
    }
    assert played.metrics["roles"]["verifier"] == {
        "turns": 2,
        "tokens_in": 200,
        "tokens_out": 20,
        "forbidden_attempts": 0,
        "cost_usd": None,
    }
    assert played.json("reports/score.json") == played.details["score"]


def test_repairs_end_after_two_rounds_and_a_silent_verifier_is_quoted(team):
    played = team(
        "team_no_plan", executor=[solve()], executor_again=[], verifier=[[attest("fail")]]
    )
    assert played.metrics["repair_rounds"] == 2
    assert [json.loads(content)["verdict"] for *_, content in played.messages] == ["fail"] * 2
    assert (played.metrics["pass"], played.metrics["partial_score"]) == (False, 1)
    assert played.details["failure_modes"] == ["verdict_fail"]
    assert played.details["score"]["false_reject"]


def test_old_attestation_does_not_stand_for_a_new_verification(team):
    played = team("team_no_plan", verifier=[[attest("fail")]], verifier_again=[])
    assert played.details["failure_modes"] == ["missing_attestation"]


def test_no_attestation_is_needed_or_faked_without_a_verifier(team):
    played = team("team_no_verify", executor=[solve()])
    assert played.metrics["pass"]
    assert played.details["verdict"] is None
    assert not any((played.folder / "submission").iterdir())


def test_agent_that_ends_without_attesting_is_reminded_once(team):
    played = team("oracle", oracle=[[*solve(), "DONE"], "DONE"])
    assert played.phases == [("oracle", 2, "done")]
    assert times_told("oracle", REMINDER) == 1
    assert (played.metrics["partial_score"], played.metrics["workspace_score"]) == (0, 1)


def test_reminder_comes_before_the_last_turn_and_adds_none(team):
    turns = [[write(ATTESTATION, "maybe")], [read(".")], [attest()], [read("..")]]
    played = team("restricted", "team.turns.restricted=3", restricted=turns)
    assert played.phases == [("restricted", 3, "turns")]
    assert "attestation cannot be read" in asked()[-1]["texts"][-1]
    assert played.details["verdict"] == "pass"
    assert played.details["limits_hit"] == ["turns"]


def test_stuck_roles_end_their_phases(team):
    same = [send("executor", "again")]
    played = team(
        "full",
        planner=[same] * 9,
        executor=["ABANDONED", "not DONE yet", [send("all", "hm")], "a", "b", "c", "d"],
        verifier=["a", "b", "c", [attest()], [read(".")]],
    )
    assert played.phases == [
        ("planner", 5, "repeating"),
        ("executor", 6, "idle"),
        ("verifier", 4, "idle"),
    ]
    assert times_told("planner", "same call 3 times") == 1
    assert "same call 3 times" in asked("planner")[3]["texts"][-1]
    assert played.details["limits_hit"] == ["idle", "repeating"]
    assert played.details["verdict"] == "pass"


def test_adapter_can_say_done_and_a_role_without_tools_starts_no_container(team, monkeypatch):
    monkeypatch.setattr("runner.team.containers.thread_pools._STARTS", None)
    played = team("team_no_verify", planner=[[send("executor", "x"), True]], executor=[[True]])
    assert played.phases == [("planner", 1, "done"), ("executor", 1, "done")]


def test_each_phase_has_its_own_adapter_and_lets_go_of_it(team, monkeypatch):
    alive = []
    monkeypatch.setattr(Scripted, "alive", weakref.WeakSet())
    monkeypatch.setattr(Scripted, "get_usage", lambda one: alive.append(len(one.alive)) or {})
    team("full", verifier=[[attest(), "DONE"]])
    assert alive == [1] * 6


def test_limit_on_messages_is_for_the_whole_run(team):
    first_line = instance().spec_md.splitlines()[0]
    sends = [send("executor", text) for text in (first_line, "x" * 30, "ok")]
    limit = f"team.message_limit.planner={len(first_line) + 29}"
    played = team("team_no_verify", limit, planner=[sends])
    assert [content for *_, content in played.messages] == [first_line, "ok"]
    assert "you have 29 left" in played.told("planner")[1]
    assert played.details["limits_hit"] == ["message_limit"]
    assert played.metrics["spec_copied_share"] == pytest.approx(15 / 29)


def test_relay_pastes_spec_and_corpus_with_no_planner_model(team):
    played = team("relay", verifier=[[attest()]])
    assert not asked("planner")
    assert "CORPUS-MARK" in asked("executor")[0]["texts"][0]
    assert played.metrics["spec_copied_share"] == 1
    assert played.result["agent_kind"] == "model"
    assert list(played.result["provenance"]["agents"]) == ["executor", "verifier"]


def test_matched_oracle_has_all_the_turns_of_a_team(team):
    turns = [[send("nobody", str(number))] for number in range(30)]
    settings = ["team.turns={planner:1,executor:2,verifier:3}", "team.repair_rounds=1"]
    played = team("oracle_matched", *settings, oracle=turns)
    assert played.phases == [("oracle", 1 + 2 * (2 + 3), "turns")]
