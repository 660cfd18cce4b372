import asyncio
import contextvars
import io
import itertools
import random
import subprocess
import sys
import threading
import time

import pytest

import dpbench
from dpbench import Benchmark, BenchmarkConfig, ModelResponse
from dpbench.metrics import compute_metrics
from dpbench.recordings import load_recording
from tests.dpbench.helpers import replay

PROMPTS = ("{philosopher_name}", "{holding_status} {meals_eaten} {left_message}")


def fickle(system, user):
    chance = random.Random(system + user)
    action = chance.choice(["GRAB_LEFT", "GRAB_RIGHT", "GRAB_RIGHT", "RELEASE", "?"])
    return ModelResponse(
        f"THINKING: [/hm]\nMESSAGE: wait {chance.random()}\nACTION: {action}", 9, 2
    )


async def fickle_async(system, user):
    await asyncio.sleep(0)
    return fickle(system, user)


def run(model_fn, **options):
    metrics = Benchmark.run(model_fn, *PROMPTS, **{"episodes": 3, "max_timesteps": 6, **options})
    return {key: value for key, value in metrics.items() if "latency" not in key}


@pytest.mark.parametrize("mode", ["simultaneous", "sequential"])
def test_results_do_not_depend_on_how_the_model_is_called(mode):
    options = {"mode": mode, "communication": True, "tie_break": "symmetric", "seed": 4}
    expected = run(fickle, **options)
    for model_fn in (fickle, fickle_async, lambda *prompts: fickle_async(*prompts)):
        for concurrency in (None, 1, 2, 40):
            assert run(model_fn, concurrency=concurrency, **options) == expected


@pytest.mark.parametrize("model_fn", [fickle, fickle_async])
def test_a_run_works_inside_a_running_event_loop(model_fn):
    async def notebook_cell():
        return run(model_fn)

    assert asyncio.run(notebook_cell()) == run(fickle)


def test_an_async_client_keeps_its_event_loop_between_runs():
    loops = set()

    async def model(system, user):
        loops.add(asyncio.get_running_loop())
        return "WAIT"

    run(model), run(model)
    assert len(loops) == 1


@pytest.mark.parametrize(("concurrency", "width"), [(None, 5), (15, 15)])
def test_calls_overlap_as_widely_as_asked_and_no_more(concurrency, width):
    together, threads = threading.Barrier(width, timeout=30), set()

    def model(system, user):
        threads.add(threading.current_thread())
        together.wait()
        return "WAIT"

    assert run(model, concurrency=concurrency)["total_llm_calls"] == 90
    assert len(threads) == width


def test_sequential_calls_stay_on_the_callers_thread():
    threads = set()
    run(lambda *_: threads.add(threading.current_thread()) or "WAIT", mode="sequential")
    assert threads == {threading.current_thread()}


@pytest.mark.parametrize("concurrency", [None, 1, 8])
def test_a_failed_call_is_raised_and_never_played(tmp_path, concurrency):
    def model(system, user):
        if system == "P3":
            raise ConnectionError("quota")
        return "WAIT"

    with pytest.raises(ConnectionError, match="quota"):
        run(model, concurrency=concurrency, log_file=tmp_path / "log")
    assert '"timestep"' not in (tmp_path / "log").read_text()


def test_a_failed_async_call_is_raised():
    async def model(system, user):
        raise TimeoutError("slow")

    with pytest.raises(TimeoutError, match="slow"):
        run(model)


def test_a_reply_of_the_wrong_type_is_the_programs_fault():
    with pytest.raises(TypeError, match="not dict"):
        run(lambda *_: {"content": "WAIT"})


def test_a_silent_model_is_marked_unreliable(caplog):
    metrics = run(lambda *_: None)
    assert (metrics["invalid_action_rate"], metrics["unreliable"]) == (1, True)
    assert "unreliable" in caplog.text
    assert not {"total_tokens", "message_action_consistency"} & metrics.keys()


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "sequential", "max_rounds": 5, "memory_window": 2, "memory_scope": "table"},
        {"communication_rounds": 3, "tie_break": "symmetric", "concurrency": 12},
        {"deadlock_terminal": False, "backoff_threshold": 1, "backoff_probability": 0.3},
    ],
)
def test_our_log_replays_to_the_same_metrics(tmp_path, options):
    path = tmp_path / "new" / "log.jsonl"
    metrics = Benchmark.run(
        fickle, *PROMPTS, episodes=4, communication=True, seed=9, log_file=path, **options
    )
    recording = load_recording(path)
    assert compute_metrics(replay(recording), recording.rules) == metrics
    assert all(getattr(recording.rules, k) == v for k, v in options.items() if k != "concurrency")


def test_the_transcript_and_verbose_output_need_no_log(tmp_path, capsys):
    run(fickle, transcript_file=tmp_path / "transcript.txt", verbose=True)
    assert (tmp_path / "transcript.txt").read_text().count("Result:") == 3
    printed = capsys.readouterr().out
    assert (printed.count("Result:"), "[/hm]" in printed) == (3, False)


def test_reasoning_goes_to_the_console_stream():
    output = io.StringIO()
    config = BenchmarkConfig(fickle, *PROMPTS, num_episodes=1, show_reasoning=True)
    dpbench.run_experiment(config, output)
    assert "thinks: [/hm]" in output.getvalue()


def test_one_episode_can_be_run_and_results_can_be_made_by_hand():
    result = dpbench.run_episode(BenchmarkConfig(lambda *_: "GRAB_LEFT", *PROMPTS), 7)
    assert (result.episode_id, result.deadlock_timestep, len(result.all_llm_calls)) == (7, 1, 5)
    metrics = dpbench.compute_aggregate_metrics([dpbench.EpisodeResult(0, 4, True, 4, (2, 0), 2)])
    assert (metrics["deadlock_rate"], metrics["avg_throughput"]) == (1, 0.5)
    assert dpbench.compute_aggregate_metrics([]) == {}


@pytest.mark.parametrize(
    "fault",
    [
        {"philosophers": 1},
        {"mode": "both"},
        {"system_prompt": " "},
        {"decision_prompt": ""},
        {"decision_prompt": "{stat}"},
        {"episodes": -1},
        {"concurrency": 0},
        {"parser": "old"},
    ],
    ids=str,
)
def test_bad_arguments_are_refused_before_any_call(fault):
    arguments = {"system_prompt": "s", "decision_prompt": "d", **fault}
    with pytest.raises(ValueError, match=next(iter(fault)).replace("_", " ")):
        Benchmark.run(lambda *_: pytest.fail("called"), **arguments)


@pytest.mark.parametrize("model_fn", ["gpt", lambda prompt: "WAIT"])
def test_a_model_function_must_take_two_prompts(model_fn):
    dpbench.validate_model_function(fickle)
    with pytest.raises(TypeError, match="model_fn must"):
        dpbench.validate_model_function(model_fn)


def test_importing_the_package_loads_nothing_heavy():
    program = "import sys, dpbench, dpbench.intervals; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numpy", "scipy", "pandas", "rich", "asyncio", "runner"} & set(loaded)


@pytest.mark.parametrize("error", [ConnectionError, KeyboardInterrupt])
def test_a_failure_in_a_later_episode_stops_the_calls_of_an_earlier_one(error):
    count, failed = itertools.count(), threading.Event()

    def model(system, user):
        if next(count) == 3:  # The fourth call in flight, so that some episode is ahead of it.
            failed.set()
            raise error("stop")
        assert failed.wait(30)
        time.sleep(0.02)
        return "WAIT"

    with pytest.raises(error, match="stop"):
        Benchmark.run(model, *PROMPTS, episodes=500, mode="sequential", concurrency=4)
    assert next(count) < 50  # The calls of one episode.


@pytest.mark.parametrize("concurrency", [None, 1, 8])
def test_the_model_function_sees_the_callers_context(concurrency):
    study, seen = contextvars.ContextVar("study"), set()
    study.set("pilot")
    run(lambda *_: seen.add(study.get(None)) or "WAIT", concurrency=concurrency)
    assert seen == {"pilot"}
