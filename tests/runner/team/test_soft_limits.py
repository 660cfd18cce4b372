"""A run whose limits the kernel does not enforce is the user's choice, and its result says so."""

import pytest

from runner.sandbox._settings import Settings
from runner.team.containers import readiness
from tests.runner.sandbox.support import needs_cgroups
from tests.runner.team.support import ADAPTER, TINY, asked, attest, set_script, solve

pytestmark = [pytest.mark.docker, needs_cgroups]


def test_run_stops_before_any_call_until_the_user_accepts_a_soft_limit(team, sweep, monkeypatch):
    def without_a_process_limit(settings, asked_for=Settings.for_docker):
        body = asked_for(settings)
        return body | {"HostConfig": body["HostConfig"] | {"PidsLimit": 0}}

    set_script()
    with monkeypatch.context() as unfit:
        unfit.setattr(readiness, "_proven", set())
        unfit.setattr(Settings, "for_docker", without_a_process_limit)
        stopped = sweep(*TINY, *ADAPTER, "condition=oracle")
        assert (stopped.code, asked()) == (2, [])
        assert "does not enforce the limits on: processes." in stopped.err

        unfit.setenv("COORDBENCH_SOFT_LIMITS", "processes")
        played = team("oracle", oracle=[[*solve(), attest()]])
    assert played.metrics["pass"]
    assert "did not enforce the limits on: processes" in played.finished.out + played.finished.err

    calls = len(asked())
    (played.folder / "result.json").unlink()
    again = team("oracle", oracle=[[*solve(), attest()]])
    assert (again.folder, len(asked())) == (played.folder, calls)
    assert again.result["provenance"]["engine"]["soft_limits"] == ["processes"]
