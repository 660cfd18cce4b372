"""A corrected label or price reaches what is stored, with no call."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from pydantic import BaseModel

from leaderboard.cli import main as leaderboard
from runner.config.schema import ModelConfig
from runner.resume.corrections import _config_for
from tests.support.providers import WAIT, at, openai
from tests.support.sweeps import folders, results

FOUR_CALLS = ("episodes=1", "max_timesteps=2", "philosophers=2")


def priced(out):
    """A reply has 10 tokens."""
    return "model.price_in=0", f"model.price_out={out * 100_000}", "model.max_tokens=10"


def cost():
    return results()[0]["metrics"]["total_cost_usd"]


def test_price_and_label_reach_the_result_and_the_export(sweep, serve):
    server = serve(lambda call: WAIT)
    sweep(*server.model, *FOUR_CALLS, *priced(100), "model.label=tpyo")
    sweep(*server.model, *FOUR_CALLS, *priced(1), "model.label=typo", "dry_run=true")
    assert cost() == 400
    sweep(*server.model, *FOUR_CALLS, *priced(1), "model.label=typo")
    assert (cost(), results()[0]["agent"], len(server.calls)) == (4, "typo", 4)
    assert yaml.safe_load((folders()[0] / "config.yaml").read_text())["model"]["label"] == "typo"
    assert leaderboard(["export", "outputs", "--out", "out"]) == 0
    (document,) = (json.loads(path.read_text()) for path in Path("out").iterdir())
    assert (document["agent"]["title"], document["runs"][0]["usage"]["cost_usd"]) == ("typo", 4)


def test_price_reaches_the_budget_and_a_resumed_run(sweep, serve):
    server = serve(lambda call: WAIT)
    assert sweep(*server.model, *FOUR_CALLS, *priced(100), "budget_usd=200").code == 2
    assert sweep(*server.model, *FOUR_CALLS, *priced(1), "budget_usd=4").code == 0
    assert (cost(), len(server.calls)) == (4, 4)


def test_leaving_them_out_erases_neither(sweep, serve):
    server = serve(lambda call: WAIT)
    sweep(*server.model, *FOUR_CALLS, *priced(1), "model.label=mine")
    before = results()
    sweep(*server.model, *FOUR_CALLS, "model.max_tokens=10")
    assert results() == before


def test_listed_price_returns_once_a_wrong_one_is_left_out(sweep, serve):
    model = at(serve(openai), openai)
    sweep(*model, *FOUR_CALLS, *priced(1))
    sweep(*model, *FOUR_CALLS, "model.max_tokens=10")
    assert cost() == pytest.approx(4 * (100 * 1.75e-6 + 10 * 14e-6))


def test_label_reaches_a_model_under_any_key():
    class Judged(BaseModel):
        judges: dict[str, ModelConfig]

        @property
        def models(self):
            return list(self.judges.values())

    def config(label):
        return Judged(judges={"first": ModelConfig(name="openai/x", label=label)})

    job = SimpleNamespace(config=config("typo"))
    assert _config_for(job, config("tpyo").model_dump()) == config("typo").model_dump()
