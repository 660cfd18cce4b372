"""Sweeps keep within the machine, together as well as alone."""

import json
import os
import time
from itertools import accumulate

import pytest

from runner.team.containers import host_slots
from tests.runner.sweep.players import Team
from tests.support.server import completion
from tests.support.sweeps import entries, finish, folders, start


def test_places_held_by_a_suspended_sweep_block_nobody_for_good(tmp_path, monkeypatch):
    monkeypatch.setattr(host_slots.tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(host_slots, "_PATIENCE_SECONDS", 0.2)
    with host_slots.place("only", 1):
        began = time.monotonic()
        with host_slots.place("only", 1):
            assert time.monotonic() - began >= 0.2


@pytest.mark.docker
@pytest.mark.skipif(os.cpu_count() > 4, reason="it would take too many containers to crowd")
def test_two_sweeps_together_run_two_commands_for_each_core(here, serve):
    def one_slow_command(call):
        if len(call.body["messages"]) > 2:
            return "DONE"
        arguments = json.dumps({"cmd": "date +%s.%N; sleep 3; date +%s.%N"})
        calls = [
            {"id": "c", "type": "function", "function": {"name": "run", "arguments": arguments}}
        ]
        return completion(None, finish_reason="tool_calls", tool_calls=calls)

    most = 2 * os.cpu_count()
    command = (*serve(one_slow_command).model, *Team.tiny, "condition=team_no_plan", "team.turns=2")
    both = [start(*command, f"seed=range({most})", f"repeat={n}", "tracking=false") for n in (0, 1)]
    assert [finish(process).code for process in both] == [0, 0]
    told = [e["result"]["text"] for f in folders() for e in entries(f) if e.get("tool") == "run"]
    spans = [text.split()[-2:] for text in told if text.startswith("Exit code 0")]
    events = sorted(
        (float(at), step) for span in spans for at, step in zip(span, (1, -1), strict=True)
    )
    assert len(spans) == 2 * most
    assert 2 <= max(accumulate(step for _, step in events)) <= most
