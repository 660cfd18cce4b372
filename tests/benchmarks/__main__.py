"""The sweep benchmarks, each beside its peer: `python -m tests.benchmarks [NAME ...]`."""

import json
import os
import sys
import time
from collections import deque

import docker

from generators.registry import list_generators
from runner import sandbox
from tests.benchmarks.measuring import ours, peer
from tests.support.providers import anthropic, at, gemini, openai
from tests.support.server import Server, completion, failure
from tests.support.sweeps import ROOT

SIM5NC, IN_FLIGHT = "+experiment=sim5nc", "concurrency=100"
CALLS_IN_SIM5NC = 20 * 30 * 5
THOUGHT = "Let me think about that. " * 80


def waits(call):
    return "ACTION: WAIT"


def show(figure, target, is_met):
    print(f"  {figure}\n  target: {target}: {'met' if is_met else 'MISSED'}", flush=True)


def start():
    """--help and a config error"""
    helped, refused = ours("--help").seconds, ours("episdes=3", codes=[2]).seconds
    show(f"{helped:.2f} s and {refused:.2f} s", "under 2 s", max(helped, refused) < 2)


def job():
    """One sim5nc job, 1 s a call"""
    with Server(waits, latency=1) as server:
        run = ours(SIM5NC, *server.model)
        assert len(server.calls) == CALLS_IN_SIM5NC
        theirs = 20 * float(
            peer("original_dpbench.py", 1, server.url, environment="dpbench").out.split()[-1]
        )
        through = ours(SIM5NC, *server.model, "model.direct=false")
    figure = f"{run.seconds:.1f} s and {run.megabytes:.0f} MB; floor 30 s\n"
    figure += f"  through LiteLLM {through.seconds:.1f} s and {through.megabytes:.0f} MB; "
    figure += f"dpbench 0.1.0, one episode × 20: {theirs:.0f} s"
    show(figure, "1.13 × the floor, and 200 MB", run.seconds <= 33.9 and run.megabytes < 200)


def cpu():
    """CPU for one more model call, 100 in flight"""

    def marginal(run, few=300, many=1800):
        server.calls.clear()
        milliseconds = (run(many).cpu - run(few).cpu) / (many - few) * 1000
        assert len(server.calls) == few + many
        return milliseconds

    def table(*model):
        return lambda calls: ours(SIM5NC, *model, f"max_timesteps={calls // 100}", IN_FLIGHT)

    def team(*model):
        """Runs of 20 turns, or of one. No turn uses a container, so only calls add to the CPU."""
        runs = ("task=S1_hidden_spec", "condition=team_no_verify", "repeat=range(100)", IN_FLIGHT)
        return lambda calls: ours(*runs, *model, f"team.turns={calls // 200}", "team.idle_turns=99")

    def by_inspect(work):
        script = "inspect_evals.py"
        return lambda calls: peer(script, work, calls, server.url, environment="inspect")

    def in_any_protocol(call):
        if call.path == "/v1/chat/completions":
            return openai(call, **({"reasoning_content": THOUGHT} if "tools" in call.body else {}))
        return anthropic(call) if call.path == "/v1/messages" else gemini(call)

    with Server(in_any_protocol, latency=0.05) as server:
        plain = {
            "a server of one's own": marginal(table(*server.model), many=9300),
            "gpt-5.2": marginal(table(*at(server, openai)), many=9300),
        }
        in_a_team = marginal(team(*server.model), few=200, many=4000)
        through = {
            "a server of one's own": marginal(table(*server.model, "model.direct=false")),
            "Claude": marginal(table(*at(server, anthropic))),
            "Gemini": marginal(table(*at(server, gemini))),
        }
        bare = marginal(lambda calls: peer("bare_litellm.py", calls, server.url))
        inspect, talks = marginal(by_inspect("calls")), marginal(by_inspect("talks"), 200, 4000)
    figure = "\n  through LiteLLM: ".join(
        "; ".join(f"{name} {milliseconds:.2f} ms" for name, milliseconds in figures.items())
        for figures in (plain | {"a team's, with reasoning": in_a_team}, through)
    )
    figure += f"\n  Inspect AI {inspect:.1f} ms, and {talks:.1f} ms in such a conversation; "
    figure += f"LiteLLM alone {bare:.1f} ms"
    is_met = max(plain.values()) <= inspect / 10 and in_a_team <= talks / 10
    show(figure, "a tenth of Inspect AI's, on the plain client", is_met)


def grid():
    """All eight conditions × 3 seeds, 2 s a call"""
    sweep = ("condition=sim_nc,sim_c,seq_nc,seq_c", "table=n5,n3", "seeds=public")
    with Server(waits, latency=2) as server:
        run = ours(*sweep, *server.model)
    figure = f"{run.seconds:.1f} s for {len(server.calls):,} calls, "
    figure += f"up to {server.most_in_flight:,} in flight, {run.megabytes:.0f} MB; floor 60 s"
    show(figure, "120 s and 200 MB", run.seconds <= 120 and run.megabytes < 200)


def scripted():
    """Scripted decisions a second, at five seats"""
    rate = 2_400_000 / ours(SIM5NC, "model=ordered", "episodes=1000", "seed=range(16)").seconds
    theirs = CALLS_IN_SIM5NC / float(
        peer("original_dpbench.py", 20, environment="dpbench").out.split()[-1]
    )
    show(
        f"{rate:,.0f}; dpbench 0.1.0 {theirs:,.0f}: {rate / theirs:.0f} ×",
        "50 ×",
        rate >= 50 * theirs,
    )


def team():
    """40 team runs of 30 tool calls, instant model. Inspect AI needs Docker 24 and compose"""

    def thirty_commands(call):
        done = sum(message["role"] == "tool" for message in call.body["messages"])
        if done == 30:
            return "DONE"
        tools = {tool["function"]["name"]: tool["function"] for tool in call.body["tools"]}
        tool = tools.get("run") or tools["bash"]
        arguments = json.dumps({tool["parameters"]["required"][0]: f"echo {done}"})
        function = {"name": tool["name"], "arguments": arguments}
        calls = [{"id": f"call{done}", "type": "function", "function": function}]
        return completion(None, finish_reason="tool_calls", tool_calls=calls)

    runs = ("task=S1_hidden_spec", "condition=oracle", "team.turns=32", "seed=range(40)")
    with Server(thirty_commands) as server:
        seconds = ours(*runs, *server.model).seconds
        assert len(server.calls) >= 40 * 31
        engine = docker.from_env().version()["Version"]
        if int(engine.partition(".")[0]) < 24:
            print(f"  {seconds:.0f} s, graded; Inspect AI refuses Docker {engine}: not compared")
            return
        server.calls.clear()
        image = sandbox.image_digest()
        theirs = peer(
            "inspect_evals.py", "team", 40, server.url, image, environment="inspect"
        ).seconds
        assert "28" in str(server.calls[-1].body["messages"][-3]["content"])
    show(
        f"{seconds:.0f} s, graded; Inspect AI {theirs:.0f} s: {theirs / seconds:.1f} ×",
        "3 ×",
        theirs >= 3 * seconds,
    )


def first():
    """The whole TeamBench sweep, until its first call"""
    with Server(lambda call: "DONE") as server:
        run = ours(
            "+experiment=teambench_paper", *server.model, until=lambda: server.calls, codes=[130]
        )
        seconds = server.calls[0].time - run.started
    few, many = (peer("stock_hydra.py", "-m", f"+x=range({n})").seconds for n in (5, 45))
    jobs = 15 * len(list_generators())
    figure = f"{seconds:.1f} s for {jobs:,} jobs; stock Hydra {(many - few) / 40:.2f} s a job"
    show(figure, "15 s", seconds <= 15)


def finished():
    """The whole TeamBench sweep, already finished. The first time, `mock` has to run it"""
    folder = ROOT / "outputs" / "benchmark"
    folder.mkdir(parents=True, exist_ok=True)
    _, again = (ours("+experiment=teambench_paper", "model=mock", folder=folder) for _ in range(2))
    jobs = 15 * len(list_generators())
    assert f"{jobs:,} skipped" in again.out
    figure = f"{again.seconds:.1f} s and {again.megabytes:.0f} MB for {jobs:,} jobs, with no call"
    show(figure, "30 s and 1 GB", again.seconds <= 30 and again.megabytes < 1000)


def scale():
    """Ten times the size"""
    with Server(waits) as server:
        tiny = (*server.model, "episodes=1", "max_timesteps=1", "philosophers=2")

        def first_call(seeds):
            server.calls.clear()
            sweep = ("+experiment=teambench_paper", f"seed=range({seeds})", *server.model)
            run = ours(*sweep, until=lambda: server.calls, codes=[130])
            return run._replace(seconds=server.calls[0].time - run.started)

        sizes = {
            "2,355 jobs": lambda k: ours(*tiny, f"seed=range({2355 * k})", "tracking=false"),
            "235 jobs, with MLflow": lambda k: ours(*tiny, f"seed=range({235 * k})"),
            "2,355 team jobs, to the first call": lambda k: first_call(3 * k),
            "20 episodes": lambda k: ours(*server.model, f"episodes={20 * k}"),
            "5 seats": lambda k: ours(*server.model, f"philosophers={5 * k}"),
        }
        for name, size in sizes.items():
            one, ten = size(1), size(10)
            figure = f"{name}: {one.seconds:.0f} s to {ten.seconds:.0f} s, "
            figure += f"{one.megabytes:.0f} MB to {ten.megabytes:.0f} MB"
            is_met = ten.seconds <= 10 * one.seconds and ten.megabytes <= 1.25 * one.megabytes
            show(figure, "10 × the time, 1.25 × the memory", is_met)


def limit():
    """Against a server that takes so many requests a second, and does not say so"""
    for allowed, episodes in ((10, 6), (50, 20), (200, 80)):
        recent, accepted = deque(), []

        def limited(call, allowed=allowed, recent=recent, accepted=accepted):
            while recent and recent[0] <= time.monotonic() - 1:
                recent.popleft()
            if len(recent) >= allowed:
                return failure(429, "Too many requests")
            recent.append(time.monotonic())
            accepted.append(recent[-1])
            return waits(call)

        with Server(limited) as server:
            ours(SIM5NC, *server.model, f"episodes={episodes}")
        refused = 1 - len(accepted) / len(server.calls)
        reached = (len(accepted) - allowed) / (accepted[-1] - accepted[0]) / allowed
        figure = f"{allowed} a second, {len(accepted):,} calls: "
        figure += f"{reached:.0%} of it, {refused:.1%} refused"
        show(figure, "90%, and under 5% refused", reached >= 0.9 and refused < 0.05)


ALL = {
    f.__name__: f for f in (start, job, cpu, grid, scripted, team, first, finished, scale, limit)
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(ALL):
        sys.exit(f"error: there is no benchmark {unknown.pop()}. There are {', '.join(ALL)}.")
    for name in sys.argv[1:] or ALL:
        print(f"{ALL[name].__doc__} ({name}; load {os.getloadavg()[0]:.1f})", flush=True)
        ALL[name]()
