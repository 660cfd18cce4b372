"""What makes a job another run."""

import sys
from pathlib import Path

import pytest

from runner.cli import plan
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import providers
from runner.models.addresses import with_address
from runner.models.identity import model_identity
from tests.support.sweeps import results

ELSEWHERE = "http://127.0.0.1:9/v1"
AGENT = "\ndef agent(system, user): return 'ACTION: WAIT'\n"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def identity(target):
    return model_identity(ModelConfig(kind="python", target=target))


def completed(name, **settings):
    return with_address(ModelConfig(name=name, **settings).with_defaults(0.7, 1024, 16384))


@pytest.mark.parametrize(
    ("source", "others", "edited"),
    [
        ("import brain", {}, "brain.py"),
        ("def later():\n    from brain import x", {}, "brain.py"),
        ("import middle", {"middle.py": "def f():\n    import brain"}, "brain.py"),
        ("from lobes import left", {"lobes/__init__.py": ""}, "lobes/left.py"),
        ("def f():\n    import lobes.deep.left", {}, "lobes/deep/left.py"),
        (
            "import lobes.deep.left",
            {"lobes/deep/left.py": "from .. import right"},
            "lobes/right.py",
        ),
        ("import lobes", {"lobes/__init__.py": "from .left import x"}, "lobes/left.py"),
        ("import importlib\ndef f(): importlib.import_module('brain')", {}, "brain.py"),
        ("import importlib\nb = importlib.import_module('bra' + 'in')", {}, "brain.py"),
    ],
)
def test_edited_import_is_another_model(restart, source, others, edited):
    write({"mind.py": source + AGENT, edited: "x = 1", "unused.py": "x = 1", **others})
    before = identity("mind.py:agent")
    write({"unused.py": "x = 2"})
    restart()
    assert identity("mind.py:agent") == before
    write({edited: "x = 2"})
    restart()
    assert identity("mind.py:agent") != before


def test_imports_that_are_not_the_users_leave_the_identity_as_it_was(restart):
    source = "import json, os.path, yaml, dpbench.rules\nfrom harness import agent_interface\n"
    write({"mind.py": source + "def f():\n    import absent\n    from . import nothing" + AGENT})
    assert identity("mind.py:agent").keys() == {"target", "source"}


def test_import_inside_a_function_is_read_and_not_run(restart):
    write({"mind.py": "def f():\n    import lobes.left" + AGENT})
    write({"lobes/__init__.py": "raise SystemExit", "lobes/left.py": "not python ("})
    assert "imports" in identity("mind.py:agent")
    assert "lobes" not in sys.modules


def test_served_as_is_another_model_only_when_it_is_set():
    assert "served_as" not in model_identity(completed("xai/grok"))
    assert model_identity(completed("xai/grok", served_as="grok-4.3"))["served_as"] == "grok-4.3"


def test_address_from_the_environment_is_stored_and_is_the_same_run_as_when_given(
    sweep, serve, monkeypatch
):
    server, table = serve(), ("episodes=1", "max_timesteps=1")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url + "/")
    sweep("model=litellm", "model.name=openai/served", *table)
    assert results()[0]["config"]["model"]["base_url"] == server.url
    assert "1 skipped" in sweep(*server.model, *table).out


@pytest.mark.parametrize(
    ("name", "variable"),
    [
        ("gpt-5.2", "OPENAI_BASE_URL"),
        ("openai/m", "OPENAI_API_BASE"),
        ("claude-opus-4-5", "ANTHROPIC_BASE_URL"),
        ("anthropic/m", "ANTHROPIC_API_BASE"),
        ("gemini-2.5-flash", "GEMINI_API_BASE"),
        ("openrouter/meta/m", "OPENROUTER_API_BASE"),
        ("hosted_vllm/m", "HOSTED_VLLM_API_BASE"),
        ("ollama_chat/m", "OLLAMA_API_BASE"),
        ("fireworks_ai/m", "FIREWORKS_API_BASE"),
        ("azure/m", "AZURE_API_BASE"),
        ("llamafile/m", "LLAMAFILE_API_BASE"),
        ("parasail/m", "PARASAIL_API_BASE"),
    ],
)
def test_address_from_the_environment_changes_the_server_and_not_the_provider(
    monkeypatch, name, variable
):
    before = completed(name)
    monkeypatch.setenv(variable, ELSEWHERE)
    after = completed(name)
    assert model_identity(after) == model_identity(before) | {"server": ELSEWHERE}
    assert (providers.full_name(after), after.title) == (providers.full_name(before), name)
    assert completed("xai/m").base_url is None


@pytest.mark.parametrize("url", ["https://api.openai.com/v1/", "https://API.openai.com:443/v1", ""])
def test_providers_own_address_counts_as_none(monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    assert completed("openai/m").base_url is None


def test_address_from_the_environment_leaves_the_key_to_litellm(monkeypatch):
    monkeypatch.setenv("AZURE_API_BASE", ELSEWHERE)
    assert providers.api_key(completed("azure/m")) is None


def test_given_address_wins_over_the_environment(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", ELSEWHERE)
    assert completed("m", base_url="http://127.0.0.1:8/v1").base_url == "http://127.0.0.1:8/v1"


def test_address_with_a_password_is_refused_by_its_variables_name(here, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://me:hunter22@127.0.0.1:9/v1")
    with pytest.raises(UserError, match="OPENAI_BASE_URL is wrong") as raised:
        plan(["model=gpt-5.2"])
    assert "hunter22" not in str(raised.value)
