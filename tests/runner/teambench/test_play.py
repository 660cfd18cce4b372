import io
import re
import shlex
import sys

import pytest

from tests.runner.team.support import (
    ATTESTATION,
    Played,
    instance,
    own_files,
    set_script,
    team_of,
)
from tests.support.sweeps import folders

pytestmark = pytest.mark.docker
START = "play start --task S1_tiny --tasks-dir suite tracking=false"


@pytest.fixture
def play(command):
    yield lambda line: command(f"play {line}")
    command("play stop")


def test_player_takes_one_role_beside_a_model(command, play, monkeypatch):
    started = command(f"{START} --name 'A, b' --roles executor --model mock")
    assert "A scripted Planner has no plan." in started.out
    assert "being played" in command(START).err
    shown = [started, play("read /task/spec.md"), play("run 'echo kept > /tmp/note'")]
    assert "No such file" in shown[1].out
    assert "kept" in play("run 'cat /tmp/note'").out
    play("write door.txt painted")

    play("stop")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"teal")))
    assert "Wrote 4" in play("write colour.txt").out
    shown += [play("show"), play("done")]
    assert "partial score 0.50" in shown[-1].out
    assert not any(word in str(shown) for word in ("SPEC-MARK", "colour_is_the_agreed_one"))
    assert "has ended" in play("read .").err

    played = Played(folders("shared/runs")[0])
    assert played.result["agent_kind"] == "played"
    assert "executor: A, b (played)" in played.result["agent"]
    assert played.phases[1] == ("executor", 6, "done")
    assert played.metrics["total_cost_usd"] is None


def test_each_of_several_played_roles_is_shown_only_its_own_turn(command, play):
    assert "SPEC-MARK" not in command(f"{START} --condition team_no_plan").out
    assert "--as executor or --as verifier" in play("show").err
    assert "executor's turn" in play("read /task/spec.md --as verifier").err
    for path, text in instance().solution_files.items():
        play(f"write {path} {shlex.quote(text)} --as executor")
    assert "SPEC-MARK" not in play("done --as executor").out + play("show --as executor").out
    assert "SPEC-MARK" in play("show --as verifier").out
    assert "no tool 'run'" in play("run true --as verifier").out
    play(f"""write {ATTESTATION} '{{"verdict": "pass"}}' --as verifier""")
    assert "PASS" in play("done --as verifier").out


def test_players_ask_and_answer_in_a_team_of_their_own(command, play):
    asks = "role: {restricted: {tools: [write, ask], asks: planner}}"
    own = own_files(condition_hotline=team_of("hotline", "restricted", asks))
    assert command(f"{START} {own} --condition hotline").code == 0
    assert "nobody has asked you" in play("answer --as restricted Teal.").err
    assert "planner's turn" in play("ask --as restricted 'Which colour?'").out
    asked = play("show --as planner").out
    assert "Which colour?" in asked
    assert re.findall(r"teambench play (\w+)", asked) == ["read", "answer", "wait"]
    assert "awaits your answer" in play("done --as planner").err
    play("answer --as planner Teal.")
    shown = play("show --as restricted").out
    assert shown.endswith("Teal.\n\nQuestions left: 23.\n")
    assert "SPEC-MARK" not in shown


def test_ask_that_met_a_providers_fault_is_resumed_and_not_to_be_repeated(command, play):
    set_script(planner_asked=[{"status": 500, "text": "down"}])
    model = "--model python model.target=tests.runner.team.adapter:Scripted model.max_retries=0"
    assert command(f"{START} {model} --condition interview --roles executor").code == 0
    advice = play("ask Teal?").err
    assert ("down" in advice, "play show" in advice, "same command" in advice) == (
        True,
        True,
        False,
    )
    set_script(planner_asked=["yes"])
    assert play("show").out.endswith("1. yes\n\nQuestions left: 23.\n")
