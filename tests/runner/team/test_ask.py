"""A role asks a teammate, who answers from its own container and conversation."""

import pytest

from tests.runner.team.support import (
    ADAPTER,
    TINY,
    Played,
    ask,
    asked,
    attest,
    call,
    own_files,
    read,
    run,
    send,
    set_script,
    solve,
    team_of,
)
from tests.support.sweeps import folders

pytestmark = pytest.mark.docker
SCRIPT = {
    "planner": [[send("executor", "Paint it.")]],
    "executor": [[run("echo kept > /tmp/x"), ask("Colour?", "Number?")], [ask("Sure?")], solve()],
    "planner_asked": [[read("/task/spec.md"), read("/shared/workspace")], "Teal, and 7.", "Yes."],
    "verifier": [[attest()]],
}


def test_teammate_answers_within_the_askers_phase_and_is_charged(team):
    prices = ["roles.planner.price_in=1000", "roles.planner.price_out=0"]
    played = team("dialogue", *prices, **SCRIPT)

    assert played.messages[1:] == [
        ("executor", "planner", "1. Colour?\n2. Number?"),
        ("planner", "executor", "Teal, and 7."),
        ("executor", "planner", "Sure?"),
        ("planner", "executor", "Yes."),
    ]
    spec, workspace = played.told("planner")[1:3]
    assert ("SPEC-MARK" in spec, "No such file" in workspace) == (True, True)
    assert "Teal, and 7." in str(asked("executor")[1]["texts"])
    assert "SPEC-MARK" not in str(asked("executor"))
    last = asked("planner?")[-1]["texts"]
    assert ("Colour?" in last[0], "Teal, and 7." in last, "Sure?" in last[-1]) == (True,) * 3
    assert played.details["phases"][1]["answers"] == {
        "role": "planner",
        "turns": 3,
        "ending": "done",
    }
    assert played.metrics["roles"]["planner"]["cost_usd"] == pytest.approx(5 * 0.1)
    assert (played.metrics["questions_asked"], played.metrics["pass"]) == (3, True)
    told = asked("planner")[0]["system"]
    assert ("can ask you" in told, "cannot ask" in told) == (True, False)
    assert "answering the Executor" in (played.folder / "transcript.html").read_text()


def test_run_resumes_in_the_middle_of_an_answer_and_replays(team, sweep):
    broken = [SCRIPT["planner_asked"][0], {"status": 500, "text": "down"}]
    team("dialogue", "model.max_retries=0", code=1, **SCRIPT | {"planner_asked": broken})
    before = len(asked())
    played = team("dialogue", **SCRIPT)
    assert played.metrics["total_llm_calls"] == len(asked()) - 1
    assert asked()[before]["role"] == "planner?"
    assert (len(played.messages), played.metrics["pass"]) == (5, True)

    stored = sweep(f"rerun={played.folder}", *TINY, *ADAPTER, "condition=full", "--cfg=job").out
    assert "asks: planner" not in stored

    assert sweep("model=replay", f"model.path={played.folder}", "tasks_dir=suite").code == 0
    (again,) = map(Played, set(folders()) - {played.folder})
    assert (again.messages, again.result["condition"]) == (played.messages, "dialogue")


def test_answers_keep_to_the_answerers_limits(team):
    limits = ["team.message_limit.planner=10", "team.turns.planner=3"]
    played = team(
        "dialogue",
        *limits,
        executor=[[ask("a")], [ask("b")], [ask("c"), call("ask", questions=[])]],
        planner_asked=["The whole of the spec.", "Teal.", "And more of it."],
    )
    *_, first, second, third, empty = asked("executor")[-1]["texts"]
    assert "Teal." in str(asked("executor")[1]["texts"])
    assert "gave no answer" in first + second
    assert "can answer no more" in third
    assert "one or more strings" in empty
    assert [text for role, _, text in played.messages if role == "planner"] == ["Teal."]
    assert "you have 10 left" in asked("planner?")[1]["texts"][-1]
    assert {"message_limit", "turns"} <= set(played.details["limits_hit"])


def test_role_that_only_answers_needs_no_phase_and_is_in_the_dry_run(suite, sweep):
    asks = "role: {restricted: {tools: [write, ask], asks: planner}}"
    own = [own_files(condition_hotline=team_of("hotline", "restricted", asks)), "condition=hotline"]
    assert " 50 " in sweep(*TINY, *own, *ADAPTER, "dry_run=true").out

    set_script(restricted=[[ask("Colour?")], [attest()]], planner_asked=["Teal."])
    assert sweep(*TINY, *own, *ADAPTER).code == 0
    played = Played(folders()[0])
    assert played.phases == [("restricted", 3, "done")]
    assert played.messages[-1] == ("planner", "restricted", "Teal.")
