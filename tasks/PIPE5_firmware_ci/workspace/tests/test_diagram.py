from ci.diagram import mermaid
from ci.pipeline import load

PIPELINE = load({"jobs": {"a": {}, "b": {"needs": ["a"], "minutes": 4}, "c": {}}})
LINES = mermaid(PIPELINE, {"run": ["b"], "restore": ["a"]}).splitlines()


def test_each_job_shows_what_happens_to_it():
    assert LINES[1:4] == ['  n0["a"]:::restore', '  n1["b, 4 min"]:::run', '  n2["c"]:::skip']


def test_needs_are_arrows():
    assert "  n0 --> n1" in LINES
