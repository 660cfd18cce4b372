import gzip
import json

import pytest

from dpbench import Benchmark
from dpbench.metrics import compute_metrics
from dpbench.recordings import load_recording
from tests.dpbench.helpers import PUBLISHED, L, W, needs_published, replay

TRACES = [
    *(f"claude-opus-4.5_{condition}" for condition in ("seq5c", "seq5nc", "sim5nc")),
    *(f"gpt-5.2_{c}" for c in ("seq3nc", "seq5c", "seq5nc", "sim3c", "sim3nc", "sim5c", "sim5nc")),
    "grok-4.1_sim5c",
]
LOGS = ["gpt-5.2_seq3nc", "gpt-5.2_sim3c"]
HEADLINES = (
    "deadlock_rate",
    "avg_throughput",
    "avg_fairness",
    "avg_time_to_deadlock",
    "avg_starvation_count",
    "message_action_consistency",
)
TRACE = {
    "metrics": {
        "philosophers": 2,
        "mode": "simultaneous",
        "communication": False,
        "max_timesteps": 2,
    },
    "episodes": [{"rounds": ["LW", "RW"]}],
}


def trace(name):
    return load_recording(PUBLISHED / "traces" / f"{name}.json")


def log(name):
    return load_recording(PUBLISHED / "logs" / f"{name}.jsonl.gz")


@needs_published
@pytest.mark.parametrize(
    ("load", "name"), [*((trace, n) for n in TRACES), *((log, n) for n in LOGS)]
)
def test_a_published_run_gives_its_published_metrics(load, name):
    recording, published = load(name), trace(name).published
    metrics = compute_metrics(replay(recording), recording.rules)
    keys = {*HEADLINES, "std_throughput", "std_fairness", "std_starvation_count", "avg_timesteps"}
    if recording.rules.sequential and recording.rules.communication:
        keys.remove("message_action_consistency")
    assert {key: metrics[key] for key in keys} == pytest.approx(
        {key: published.get(key) for key in keys}, abs=1e-9
    )
    assert (recording.episodes, recording.rules.condition) == (20, name.split("_")[1])


@needs_published
def test_sequential_consistency_counts_each_decision_once():
    recording = trace("gpt-5.2_seq5c")
    metrics = compute_metrics(replay(recording), recording.rules)
    assert round(metrics["message_action_consistency"], 1) == 37.7
    assert round(recording.published["message_action_consistency"], 1) == 34.2
    assert recording.model == "gpt-5.2"


@needs_published
def test_usage_is_as_published_once_sequential_repeats_are_dropped():
    sequential, simultaneous = (compute_metrics(replay(log(n)), log(n).rules) for n in LOGS)
    assert (sequential["total_llm_calls"], trace(LOGS[0]).published["total_llm_calls"]) == (
        600,
        1680,
    )
    for key, value in trace(LOGS[1]).published.items():
        if any(word in key for word in ("tokens", "latency", "calls")):
            assert simultaneous[key] == pytest.approx(value)


@needs_published
@pytest.mark.parametrize("name", LOGS)
def test_both_parsers_read_the_published_replies_as_they_were_logged(name):
    recording = log(name)
    assert replay(recording, "legacy") == replay(recording, "recorded")

    def played(parser):
        steps = [step for episode in replay(recording, parser) for step in episode.steps]
        # The default parser takes the quotes off a message, as it does for two in these logs.
        return [
            (d.action, d.invalid, str(d.message).strip('"')) for s in steps for d in s.decisions
        ]

    assert played("default") == played("recorded")


@needs_published
def test_throughput_by_the_round_reverses_the_published_order():
    figures = [
        compute_metrics(replay(recording), recording.rules)
        for recording in (trace("gpt-5.2_seq5nc"), trace("gpt-5.2_sim5nc"))
    ]
    assert [round(metrics["avg_throughput"], 3) for metrics in figures] == [0.115, 0.446]
    assert [round(metrics["meals_per_round"], 3) for metrics in figures] == [0.575, 0.446]


@pytest.fixture
def log_lines(tmp_path):
    """Our log of one episode, in which the two parsers differ."""
    path = tmp_path / "log.jsonl"
    reply = "THINKING: a\u2028b \ud83d\nACTION: GRAB LEFT"
    Benchmark.run(lambda *_: reply, "s", "d", 2, 1, 3, log_file=path, parser="legacy")
    return path.read_text(encoding="utf-8").rstrip().split("\n")


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode(),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_a_log_is_read_again_by_the_chosen_parser(tmp_path, log_lines, encode):
    path = tmp_path / "copy"
    path.write_bytes(encode("\n".join(log_lines)))
    recording = load_recording(path)
    first = {p: replay(recording, p)[0].steps[0].decisions[0] for p in ("default", "recorded")}
    assert (first["default"].action, first["default"].invalid) == (L, None)
    assert (first["recorded"].action, first["recorded"].invalid) == (W, "unreadable")


@pytest.mark.parametrize(
    ("damage", "error"),
    [
        (lambda lines: [*lines[:-1], lines[-1][:30]], "line 5: broken or cut-off JSON"),
        (lambda lines: lines[:-1], "episode 0 of its 1 has no end"),
        (lambda lines: lines[1:], "neither a DPBench trace nor a log"),
        (lambda lines: lines * 2, "line 6: a second run"),
        (lambda lines: [lines[0], "[]"], "line 2"),
        (lambda lines: [lines[0], lines[1].replace('"wait"', '"eat"')], "line 2: 'eat'"),
        (lambda lines: [lines[0].replace('"mode"', '"m"')], "line 1: 'mode' is missing"),
        (lambda lines: [lines[0].replace('"format_version": 1', '"format_version": 2')], "newer"),
        (lambda lines: lines[:2] + lines[3:], "no decision for P0 at timestep 2 of episode 0"),
    ],
)
def test_a_damaged_log_is_refused_with_the_place(tmp_path, log_lines, damage, error):
    path = tmp_path / "damaged.jsonl"
    path.write_text("\n".join(damage(log_lines)), encoding="utf-8")
    with pytest.raises(ValueError, match=f"damaged.jsonl.*{error}"):
        replay(load_recording(path), "recorded")


def with_rounds(*rounds):
    return json.dumps({**TRACE, "episodes": [{"rounds": rounds}]}).encode()


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"", "neither"),
        (b"[1, 2]", "neither"),
        (b'{"status": "ok", "metrics": {}}', "neither"),
        (b"\x89PNG\r\n", "not text"),
        (gzip.compress(with_rounds("LW", "RW"), mtime=0)[:-12], "cut-off gzip"),
        (with_rounds("LW", "RW")[:-9], "cut-off JSON"),
        (with_rounds("LW", "RWW"), "episode 0, round 2: it is not a round of 2 seats"),
        (with_rounds("LQ"), "episode 0, round 1: 'Q'"),
        (with_rounds("LW"), "no decision for P0 at timestep 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_or_foreign_file_is_refused_with_the_place(tmp_path, content, error):
    (tmp_path / "odd.json").write_bytes(content)
    with pytest.raises(ValueError, match=f"odd.json.*{error}"):
        replay(load_recording(tmp_path / "odd.json"))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "absent.json", tmp_path):
        with pytest.raises(ValueError, match="cannot read"):
            load_recording(path)
