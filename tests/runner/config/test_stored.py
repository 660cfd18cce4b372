"""A stored config is data, whoever wrote it."""

import json
import shlex
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generators.errors import TaskError
from runner import teambench
from runner.cli import plan
from runner.config.foreign import escaped, marked
from runner.config.interpolation import Resolver
from runner.config.schema import JobConfig
from runner.errors import UserError
from tests.support.sweeps import folders

SECRET = "a-value-of-my-own"
ASK = "${oc.env:PRIVATE}"
URL = "http://127.0.0.1:1/v1"
HOSTED = {"kind": "litellm", "name": "openai/served"}
SERVED = HOSTED | {"base_url": URL}
TABLE = {"benchmark": "dpbench", "name": "sim_nc", "mode": "simultaneous", "communication": False}
SOLO = {"benchmark": "teambench", "name": "solo", "phases": ["oracle"], "attested_by": "oracle"}
TEAM = {"task": "S1_hidden_spec", "condition": SOLO}


@pytest.fixture(autouse=True)
def _environment(here, monkeypatch):
    monkeypatch.setenv("PRIVATE", SECRET)


def store(model=HOSTED, **values):
    Path("sent").mkdir(exist_ok=True)
    config = {"format_version": 1, "task": "dining", "condition": TABLE, "model": model} | values
    Path("sent/config.yaml").write_text(yaml.safe_dump(config))
    Path("sent/calls.jsonl").touch()
    Path("sent/run_meta.json").write_text(json.dumps({"task_id": "S1_hidden_spec"} | values))


def rerun(*overrides):
    (job,) = plan(["rerun=sent", *overrides])
    return job.config


def asked_for(*overrides):
    with pytest.raises(UserError, match="the stored run would") as raised:
        plan(overrides)
    return shlex.split(str(raised.value).partition("by adding: ")[2])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"\\${}?' a", "${", "${seed}", ASK]), max_size=6).map("".join))
def test_any_stored_text_is_left_as_it_is(text):
    values = escaped({"task": marked(text), "copy": "<${task}>"})
    if text != "???":
        assert Resolver().resolved(values, JobConfig, None, {}) == {
            "task": text,
            "copy": f"<{text}>",
        }


def test_only_the_users_own_interpolations_are_filled_in():
    store(HOSTED | {"label": ASK, "params": {"stop": [ASK]}}, seed=7)
    config = rerun("output_dir=${seed}/${model.label}", f"model.server={ASK}")
    assert (config.model.label, config.model.params) == (ASK, {"stop": [ASK]})
    assert (config.output_dir, config.model.server) == (f"7/{ASK}", SECRET)


def test_replayed_runs_task_is_not_filled_in():
    store(**TEAM | {"task": ASK})
    with pytest.raises(TaskError, match="no task") as raised:
        plan(["model=replay", "model.path=sent"])
    assert SECRET not in str(raised.value)


def test_recordings_label_is_never_filled_in_however_often_it_is_stored(sweep, here):
    rules = {"philosophers": 2, "mode": "simultaneous", "communication": False, "max_timesteps": 1}
    trace = {"metrics": rules | {"model": ASK}, "episodes": [{"rounds": ["WW"]}]}
    (here / "trace.json").write_text(json.dumps(trace))
    assert sweep("model=replay", "model.path=trace.json").code == 0
    assert sweep(f"rerun={folders()[0]}", "output_dir=b").code == 0
    assert sweep("model=replay", f"model.path={folders('b')[0]}", "output_dir=c").code == 0
    assert all(ASK in (folders(name)[0] / "result.json").read_text() for name in "bc")
    assert not any(SECRET.encode() in file.read_bytes() for file in here.glob("*/*/*/*.*"))


@pytest.mark.parametrize(
    ("model", "keys"),
    [
        (SERVED | {"api_key_env": "PRIVATE"}, ["api_key_env", "base_url"]),
        (HOSTED | {"api_key_env": "PRIVATE"}, ["api_key_env"]),
        (SERVED | {"params": {"user": "env:PRIVATE"}}, ["params.user", "base_url"]),
        (HOSTED | {"params": {"stop": ["a b", "env:PRIVATE"]}}, ["params.stop"]),
        (HOSTED | {"params": {"extra_body": {"a": [{"b": "env:X"}]}}}, ["params.extra_body.a"]),
        (HOSTED | {"params": {"user": "os.environ/PRIVATE"}}, ["params.user"]),
        (HOSTED | {"params": {"azure_endpoint": f"{URL}/{ASK}"}}, ["params.azure_endpoint"]),
        (HOSTED | {"params": {"success_callback": ["langfuse"]}}, ["params.success_callback"]),
        (SERVED | {"name": "bedrock/model"}, ["base_url"]),
        (HOSTED | {"name": f"huggingface/{URL}"}, ["name"]),
    ],
)
def test_what_could_send_a_value_of_the_users_must_be_named(model, keys):
    store(model)
    lines = asked_for("rerun=sent")
    assert [line.partition("=")[0] for line in lines] == [f"model.{key}" for key in keys]
    named = rerun(*lines).model.model_dump()
    assert {key: named[key] for key in model} == model


@pytest.mark.parametrize("variable", ["OPENAI_API_KEY", "OPENAI_ORGANIZATION"])
def test_stored_server_must_be_named_once_it_would_get_a_variable(monkeypatch, variable):
    store(SERVED)
    assert rerun().model.base_url == URL
    monkeypatch.setenv(variable, SECRET)
    assert asked_for("rerun=sent") == [f"model.base_url={URL}"]


@pytest.mark.parametrize("own", ["model.api_key=a-key-of-mine", "seed=holdout-0"])
def test_users_own_secret_goes_to_no_server_that_the_user_did_not_name(own):
    store(SERVED)
    assert asked_for("rerun=sent", own) == [f"model.base_url={URL}"]


def test_ordinary_run_needs_nothing_named(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    params = {"top_p": 0.9, "min_p": 0.1, "provider": {"order": ["a"]}, "stop": ["\n"]}
    store(HOSTED | {"name": "openrouter/meta/llama-4:free", "params": params})
    assert rerun().model.params == params


def test_python_target_is_imported_only_once_it_is_named(here):
    (here / "their_agent.py").write_text("open('imported', 'w').close()\nplay = lambda s, u: ''")
    store({"kind": "python", "target": "their_agent.py:play"})
    lines = asked_for("rerun=sent")
    assert (lines, (here / "imported").exists()) == (["model.target=their_agent.py:play"], False)
    rerun(*lines)
    assert (here / "imported").exists()


def test_naming_one_seats_server_names_no_others():
    keyed = SERVED | {"api_key_env": "PRIVATE"}
    store(keyed, **TEAM, roles={"executor": keyed, "planner": keyed | {"base_url": URL + "0"}})
    own = ["rerun=sent", f"model.base_url={URL}", "model.api_key_env=PRIVATE"]
    assert asked_for(*own) == [
        "roles.planner.api_key_env=PRIVATE",
        f"roles.planner.base_url={URL}0",
    ]
    assert rerun(*own[1:], "roles.planner=mock").roles.planner.name == "mock"


@pytest.mark.parametrize("how", [["rerun=sent"], ["model=replay", "model.path=sent"]])
def test_suite_and_image_must_be_named(how):
    store(**TEAM, tasks_dir="theirs", team={"image": "their/image"})
    assert asked_for(*how) == ["tasks_dir=theirs", "team.image=their/image"]
    (job,) = plan([*how, "tasks_dir=null", "team.image=their/image"])
    assert (job.config.tasks_dir, job.config.team.image) == (None, "their/image")


def test_grade_runs_no_suite_or_image_that_only_the_folder_names(capsys):
    store(tasks_dir="theirs", team={"image": "their/image"})
    command = ["grade", "--task", "S1_hidden_spec", "--run-dir", "sent"]
    assert teambench.main(command) == 2
    assert "adding: tasks_dir=theirs team.image=their/image" in capsys.readouterr().err
    teambench.main([*command, "tasks_dir=null", "team.image=their/image"])
    assert "has no folder workspace/" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"output_dir": "elsewhere"}, "belongs to a sweep"),
        (TEAM | {"roles": {"planner": "gpt-5.2"}}, "whole model of roles.planner"),
        (TEAM | {"roles": {"planner": {"base_url": URL}}}, "whole model of roles.planner"),
        ({"prompt": "."}, "sent/prompts"),
        ({"model": HOSTED | {"params": {"user": b"env:PRIVATE"}}}, "no plain values"),
    ],
)
def test_stored_config_chooses_none_of_the_users_files(values, said):
    store(**values)
    with pytest.raises(UserError, match=said):
        rerun()


def test_stored_prompt_is_no_link_to_a_file_of_the_users(here):
    store(prompt="prompts")
    (here / "sent/prompts").mkdir()
    (here / "private.txt").write_text(SECRET)
    (here / "sent/prompts/system.txt").symlink_to(here / "private.txt")
    with pytest.raises(UserError, match=r"system\.txt is a link"):
        rerun()


@pytest.mark.parametrize(
    ("overrides", "limits"),
    [
        ([], [(1024, 16384), (1024, 16384), (512, 2048)]),
        (["model.max_tokens=20000"], [(20000, None), (20000, None), (512, 2048)]),
        (["model.max_tokens=9", "model.max_tokens_cap=99"], [(9, 99), (9, 99), (512, 2048)]),
        (["roles.executor.max_tokens=9"], [(1024, 16384), (9, None), (512, 2048)]),
        (["roles.planner.max_tokens=9"], [(1024, 16384), (1024, 16384), (9, None)]),
    ],
)
def test_setting_max_tokens_turns_the_stored_cap_off(overrides, limits):
    model = HOSTED | {"max_tokens": 1024, "max_tokens_cap": 16384}
    planner = HOSTED | {"max_tokens": 512, "max_tokens_cap": 2048}
    store(model, **TEAM, roles={"executor": model, "planner": planner})
    config = rerun(*overrides)
    models = config.model, config.roles.executor, config.roles.planner
    assert [(each.max_tokens, each.max_tokens_cap) for each in models] == limits
