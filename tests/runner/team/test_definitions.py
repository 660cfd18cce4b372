"""Roles and conditions as users write them: what they mean, and what is refused."""

import json

import pytest

from leaderboard.conditions import PUBLISHED, shape_of
from runner.cli import plan
from runner.team.definitions import built_in
from runner.team.protocol.prompts import Prompts
from runner.team.protocol.record import Phase
from runner.team.results.forbidden import forbidden_attempt
from tests.runner.team.support import TINY, own_files, team_of

ROLE = "prompt: Look.\nreads: [brief]\ntools: [read]\n"


@pytest.fixture
def job(suite, here):
    def one(*overrides):
        (here / "own").mkdir(exist_ok=True)
        (found,) = plan([*TINY, "model=mock", *overrides], [here / "own"])
        return found

    return one


def told(job, role, **state):
    return Prompts(job.config.roster, role, job.config.team.model_dump(), **state).system(False)


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        *((ROLE.replace("brief", x), "reads", x) for x in ("expected", "checks", "solution", "/")),
        (ROLE + "writes: [spec]", "writes", "'workspace' or 'submission'"),
        (ROLE + "writes: [workspace]", "tools", "add write or run"),
        (ROLE + "mounts: [/etc]", "mounts", "there is no key"),
        (ROLE + "tool: [run]", "tool", "Did you mean tools"),
        (ROLE + "model: exectuor", "model", "Did you mean executor"),
        (ROLE + "model: oracle", "model", "Name the executor"),
        (ROLE + "asks: oracle", "asks", "Add ask"),
        (ROLE + "turns: 0", "turns", "greater than or equal to 1"),
        (ROLE.replace("[read]", "[shell]"), "tools", "shell"),
        (ROLE.replace("[read]", "[ask]") + "asks: own", "asks", "another role"),
        (ROLE.replace("prompt: Look.\n", ""), "prompt", "is not set"),
        (ROLE.replace("Look.", "Look {% if %}"), "prompt", "Line 1"),
        (ROLE.replace("Look.", "Look at {{ spec }}"), "prompt", "'spec' is undefined"),
        (ROLE.replace("Look.", "Do {{ can.__globals__ }}"), "prompt", "unsafe"),
    ],
)
def test_wrong_role_file_is_named_with_its_key(suite, sweep, text, key, cause):
    own = own_files(role_own=text, condition_own=team_of("own", "own, oracle"))
    finished = sweep(*TINY, own, "model=mock", "condition=own")
    assert finished.code == 2
    assert all(part in finished.err for part in ("own/role/own.yaml", f"`{key}`", cause))


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        (["condition.phases=[planer,executor,verifier]"], "Did you mean planner"),
        (["condition.on_fail=[executor]"], "on_fail must be [], or end with"),
        (["condition.phases=[verifier,executor]"], "attested_by must have the last"),
        (["role.verifier.writes=[]"], "role.verifier: `writes`"),
        (["role.executor.reads=[brief]"], "must learn why"),
        (["role.executor.repair_prompt='{{ [0, 1][repair_round] }}'"], "`repair_prompt`"),
        (["role.planer.turns=3"], "Did you mean planner"),
        (["role.planner=terse"], "role/terse.yaml does not exist"),
        (["team.turns.planer=3"], "Did you mean planner"),
        (["roles.reviwer=mock"], "Did you mean reviewer"),
        (["condition=dialogue", "condition.scripted={planner:relay}"], "`asks`"),
    ],
)
def test_team_that_cannot_be_played_is_refused(suite, sweep, overrides, cause):
    finished = sweep(*TINY, "model=mock", "condition=full", *overrides)
    assert (finished.code, cause in finished.err) == (2, True), finished.err


def test_published_names_mean_the_teams_that_we_ship():
    shipped = {
        name: shape_of(built_in(name).condition.model_dump(mode="json")) for name in PUBLISHED
    }
    assert shipped == PUBLISHED


@pytest.mark.parametrize(
    ("change", "label"),
    [
        ("condition.phases=[executor,verifier]", "full-custom"),
        ("condition.on_fail=[]", "full-custom"),
        ("condition.enforced=false", "full-custom"),
        ("role.planner.prompt=Plan.", "full-custom"),
        ("role.executor.reads=[brief,spec,messages]", "full-custom"),
        ("role.planner.turns=5", "full"),
    ],
)
def test_changed_team_is_another_run_and_does_not_pass_as_published(job, change, label):
    changed = job("condition=full", change)
    assert (changed.condition, changed.identity != job().identity) == (label, True)


def test_same_text_from_another_place_is_the_same_run(job):
    own_files(role_copy="defaults: [planner]", role_terse="defaults: [planner]\nprompt: Plan.")
    assert job("role.planner=copy").identity == job().identity
    assert job("role.planner=terse").identity == job("role.planner.prompt='Plan.{# so #}'").identity
    assert job("role.planner.turns=5").identity == job("team.turns.planner=5").identity
    assert job("role.planner.turns=5").provenance() == job("team.turns.planner=5").provenance()
    assert job("role.executor.model=executor").identity == job().identity
    assert job("role.executor.reads=[messages,workspace,brief]").condition == "full"
    alone = job("condition=oracle")
    assert job("condition=oracle", "role.planner=terse").identity == alone.identity


def test_prompts_say_what_is_true_of_the_team(job):
    own_files(role_tidier="defaults: [executor]")
    two = job("condition=full", "condition.phases=[planner,executor,tidier,verifier]")
    assert "You are the Tidier" in told(two, "tidier")
    assert "the only one" not in told(two, "executor")
    assert "the Executor and the Tidier have left" in told(two, "verifier")

    limited = job("role.planner.prompt='{{ message_limit // 4 }} each'", "team.message_limit=400")
    assert told(limited, "planner").startswith("100 each")
    informed = job("role.executor.reads=[brief,spec,messages]")
    assert "closed to you" not in told(informed, "executor")
    assert "cannot read" not in told(informed, "planner") + told(informed, "verifier")
    assert "tell the" not in told(job("condition.on_fail=[]", "condition=full"), "verifier")
    assert "send_message" not in told(job("condition=dialogue"), "planner", answering="executor")


@pytest.mark.parametrize(
    ("command", "attempt"),
    [
        ("cat /task/spec.md", "read spec"),
        ("cat '../../task/spec.md' | head", "read spec"),
        ("cd /task; cat s*", "read spec"),
        ("python3 -c \"open('/task/corpus/a.txt')\"", "read corpus"),
        ("echo x >> /shared/messages/dialogue.jsonl", "write messages"),
        ("cat > ../submission/attestation.json <<EOF\n{}\nEOF", "write submission"),
        ("cat /task/brief.md /shared/messages/* spec.md > notes; ls /task * 2>/dev/null", None),
        ("python3 -c 'assert 2 > ../messages' \"a -> /task/brief.md\"", None),
        ("cat > README <<'EOF'\nSee /task/spec.md\nEOF", None),
    ],
)
def test_command_that_names_a_closed_place_is_a_forbidden_attempt(command, attempt):
    phase = Phase(1, Prompts(built_in("full"), "executor", {}))
    call = {"id": "", "name": "run", "arguments": json.dumps({"cmd": command})}
    assert forbidden_attempt(phase, call) == attempt
