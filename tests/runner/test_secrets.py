"""Every header's value is a secret."""

import pickle
import shutil

import pytest

from runner import secrets
from runner.cli import plan
from tests.support.server import failure
from tests.support.sweeps import results

TABLE = ("episodes=1", "max_timesteps=1", "philosophers=2")


@pytest.fixture(autouse=True)
def nothing_remembered(here, monkeypatch):
    monkeypatch.setattr(secrets, "_headers", set())
    monkeypatch.setattr(secrets, "_also_secret", set())


def header(call, name):
    return {key.lower(): value for key, value in call.headers.items()}.get(name, "")


def identities(*overrides):
    return {job.identity for job in plan(["model=gpt-5.2", *overrides])}


@pytest.mark.parametrize("key", ["extra_headers", "headers", "default_headers", "a.Extra_Headers"])
@pytest.mark.parametrize(("value", "text"), [("on", "on"), (73519, "73519"), (True, "true")])
def test_header_is_kept_out_of_the_config_and_comes_back_as_text(key, value, text):
    settings = {key: {"X-Any": value}, "top_p": 0.5}
    hidden = secrets.hide(settings)
    assert hidden == {key: {"X-Any": "env:COORDBENCH_X_ANY"}, "top_p": 0.5}
    assert secrets.reveal(hidden) == {key: {"X-Any": text}, "top_p": 0.5}
    assert secrets.without_secrets(settings) == hidden


def test_header_reaches_the_server_and_no_file_or_message(sweep, serve, here, empty_store):
    def echo(call):
        sent = f"{header(call, 'helicone-auth')[7:]} {header(call, 'x-account')}"
        return "ACTION: WAIT" if call.number < 2 else failure(400, f"who is {sent}?")

    server = serve(echo)
    headers = "{headers:{Helicone-Auth:'Bearer zebra-crossing',X-Account:73519246,X-Tier:gilt}}"
    command = (*server.model, *TABLE, f"model={{params:{headers}}}", "model.kind=litellm")
    shutil.copy(empty_store, here / "mlflow.db")
    sweep(*command)
    done = sweep(*command, "seed=0,1", "tracking=true", "mlflow_experiment=with_headers")
    assert "who is [hidden] [hidden]?" in done.err
    assert header(server.calls[0], "x-tier") == "gilt"
    shown = done.out + done.err + sweep(*command, "--cfg", "job").out
    everything = [shown.encode(), pickle.dumps(plan(command)[0].config)]
    everything += [path.read_bytes() for path in here.rglob("*") if path.is_file()]
    for value in (b"zebra", b"73519246", b"gilt"):
        assert not any(value in content for content in everything)


def test_sweep_over_a_header_that_is_no_credential_gives_a_run_for_each(sweep, serve):
    server = serve()
    command = (*server.model, *TABLE)
    sweep(*command, "model.params.headers.anthropic-beta=a,b")
    assert {header(call, "anthropic-beta") for call in server.calls} == {"a", "b"}
    assert len({result["provenance"]["model"] for result in results()}) == 2
    assert "1 skipped" in sweep(*command, "model.params.headers.anthropic-beta=b").out


@pytest.mark.parametrize(
    ("name", "start", "runs"),
    [
        ("Helicone-Auth", "", 1),
        ("authorization", "", 1),
        ("X-API-KEY-2", "", 1),
        ("cf-aig-authorization", "", 1),
        ("CF-Access-Client-Id", "", 1),
        ("X-Gateway", "Bearer ", 1),
        ("X-Author", "", 2),
        ("X-Max-Tokens", "", 2),
    ],
)
def test_changed_credential_is_the_same_run(name, start, runs):
    given = f"model.params.extra_headers.{name}={start}"
    assert len(identities(given + "first") | identities(given + "second")) == runs


def test_header_that_is_named_by_its_variable_counts_by_its_value(monkeypatch):
    monkeypatch.setenv("BETA", "a")
    given = "model.params.extra_headers.anthropic-beta="
    assert identities(given + "env:BETA") == identities(given + "a")


def test_ordinary_value_is_scrubbed_only_beside_its_headers_name():
    secrets.hide({"headers": {"X-Team": "budget", "X-Retries": 1, "X-Cache": True, "X-No": ""}})
    message = "the budget is spent: $1.10 of budget_usd=1, with fresh=true"
    assert secrets.scrub(message) == message
    assert secrets.scrub("{'x-team': 'budget'}") == "{'x-team': '[hidden]'}"


def test_header_with_a_line_break_is_refused_and_not_shown(sweep, monkeypatch):
    monkeypatch.setenv("PASTED", "zebra\n")
    done = sweep("model=gpt-5.2", "model.params.headers.X-Id=${oc.env:PASTED}", "dry_run=true")
    assert "X-Id holds a line break" in done.err
    assert "zebra" not in done.err


def test_env_file_with_a_nul_gets_a_plain_error(sweep, here):
    (here / ".env").write_bytes(b"SOME_NAME=a\0b\n")
    done = sweep("model=random")
    assert (done.code, ".env cannot be used" in done.err) == (2, True)
