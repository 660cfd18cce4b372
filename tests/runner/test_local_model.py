"""A real model. docs/running.md says how to serve it, and `pytest -m local_model` runs this."""

import os

import pytest

from tests.support.sweeps import entries, folders, results

URL = os.environ.get("LOCAL_MODEL_URL", "http://127.0.0.1:8000/v1")
NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.mark.local_model
def test_small_model_plays_a_short_sim5nc(sweep):
    model = ("model=litellm", f"model.name=openai/{NAME}", f"model.base_url={URL}")
    short = ("episodes=1", "max_timesteps=1", "model.max_tokens=32", "model.max_retries=0")
    done = sweep("+experiment=sim5nc", "--multirun", *model, *short, "concurrency=1")
    assert done.code == 0, done.err
    (result,) = results()
    assert (result["agent_kind"], result["metrics"]["total_llm_calls"]) == ("model", 5)
    assert result["provenance"]["model_ids"][0].startswith(NAME)
    assert all(entry["text"] and entry["tokens_in"] > 100 for entry in entries(folders()[0]))
