import gzip
import json

import pytest

from dpbench import Benchmark, limits
from dpbench.recordings import load_recording

RULES = {"mode": "simultaneous", "communication": False, "max_timesteps": 1}


@pytest.mark.parametrize("name", ["philosophers", "episodes", "max_timesteps", "max_rounds"])
def test_python_interface_refuses_a_run_beyond_a_limit(name):
    with pytest.raises(ValueError, match=f"{name}=1000000 is over the limit"):
        Benchmark.run(lambda *_: "WAIT", "system", "decision", **{name: 1_000_000})


def test_prompt_cannot_pad_a_placeholder_without_end():
    with pytest.raises(ValueError, match="Pad it less"):
        Benchmark.run(lambda *_: "WAIT", "{philosopher_name:>99999999999}", "decision")


@pytest.mark.parametrize(
    ("megabyte", "times", "said"),
    [
        (b"x" * 999 + b"\n", 21, "20 MB, unpacked"),
        (b"x" * 999 + b"\n", 17, "16 MB for a trace"),
        (b" " * 1000, 18, "16 MB for a trace, or for a line"),
        (b"[]," * 333, 2, "500,000 lists"),
        (b"\n" * 1000, 3, "2,000,000 lines"),
    ],
    ids=["size", "trace", "line", "lists", "lines"],
)
def test_gzip_bomb_is_refused(tmp_path, monkeypatch, megabyte, times, said):
    monkeypatch.setattr(limits, "MOST_RECORDED_MB", 20)
    (tmp_path / "log.gz").write_bytes(gzip.compress(megabyte * 1000) * times)
    with pytest.raises(ValueError, match=f"over the limit of {said}"):
        load_recording(tmp_path / "log.gz")


@pytest.mark.parametrize(
    "content",
    [
        {"type": "header", "config": RULES | {"num_philosophers": 10**9, "num_episodes": 1}},
        {"metrics": RULES | {"philosophers": 10**9}, "episodes": [{"rounds": ["W"]}]},
        {"metrics": RULES | {"philosophers": 1000}, "episodes": [{"rounds": ["W"] * 2001}]},
    ],
)
def test_recording_of_too_large_a_table_is_refused(tmp_path, content):
    (tmp_path / "run.json").write_text(json.dumps(content))
    with pytest.raises(ValueError, match="over the limit"):
        load_recording(tmp_path / "run.json")
