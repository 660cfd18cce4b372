import json
import shutil
from pathlib import Path

import pytest

from leaderboard import cli as leaderboard
from runner.verify.cli import main
from tests.leaderboard.support import RELEASE, edited
from tests.runner.team.support import FIXTURES
from tests.support.sweeps import results

FILE = Path("out/dpbench_openai_served.json")


@pytest.fixture
def servers(sweep, serve, here, monkeypatch):
    """A submission made on the submitter's server, and the maintainers' own server for it."""
    theirs, ours = serve(lambda _: "ACTION: GRAB_LEFT"), serve(lambda _: "ACTION: GRAB_RIGHT")
    sweep(*theirs.model, "table=n3", "episodes=2", "model.temperature=0.3")
    leaderboard.main(["export", "outputs", "--out", "out"])
    theirs.calls.clear()
    (here / "conf/model").mkdir(parents=True)
    option = {"name": "openai/served", "base_url": ours.url, "api_key_env": "OUR_KEY"}
    (here / "conf/model/ours.yaml").write_text(json.dumps(option | {"price_in": 1, "price_out": 1}))
    monkeypatch.setenv("OUR_KEY", "the-maintainers-key")
    monkeypatch.setenv("COORDBENCH_HOLDOUT_SECRET", "s" * 32)
    return theirs, ours


def hold_out(capsys, budget="1", regrade=True):
    common = [str(FILE), "--records", "records"]
    assert not regrade or main(common) == 0
    capsys.readouterr()
    code = main([*common, "--held-out", "--budget-usd", budget, "--config-dir", "conf"])
    is_recorded = any("held_out" in path.read_text() for path in Path("records").iterdir())
    return code, capsys.readouterr().out, is_recorded


def test_the_model_runs_where_the_maintainers_say_with_the_submitted_sampling(servers, capsys):
    theirs, ours = servers
    code, out, is_recorded = hold_out(capsys)
    assert (code, is_recorded, theirs.calls, len(ours.calls)) == (0, True, [], 3 * 20 * 3)
    assert {call.body["temperature"] for call in ours.calls} == {0.3}
    assert "sim3nc deadlock_rate: 1.000, against 1.000" in out
    assert "holdout-0" not in out


@pytest.mark.parametrize(
    "claim",
    [
        {"name": "openai/${oc.env:OUR_KEY}"},
        {"name": "openai/served model.base_url=THEIRS"},
        {"params": {"api_base": "THEIRS"}},
        {"kind": "python"},
        {"own_server": False},
        {"reasoning_effort": "ludicrous"},
        {"max_tokens": 10**9},
        {"max_tokens_cap": 10**9},
        {"max_tokens_cap": 5},
        {"served_as": "another"},
        {"varied": ["temperature"]},
    ],
)
def test_a_claim_outside_the_allow_list_starts_nothing(servers, capsys, claim):
    theirs, ours = servers
    claim = json.loads(json.dumps(claim).replace("THEIRS", theirs.url))
    edited(FILE, FILE, lambda document: document["models"]["philosopher"].update(claim))
    code, out, is_recorded = hold_out(capsys)
    assert (code, is_recorded, theirs.calls, ours.calls) == (0, False, [], [])
    assert out.startswith("skipped:")


@pytest.mark.parametrize(
    ("claim", "cap", "is_seeded"),
    [({}, 16384, True), ({"max_tokens_cap": None, "seed_sent": False}, None, False)],
)
def test_the_cap_and_the_seed_are_as_submitted(servers, capsys, claim, cap, is_seeded):
    edited(FILE, FILE, lambda document: document["models"]["philosopher"].update(claim))
    assert hold_out(capsys)[0] == 0
    result = results("outputs/held-out")[0]
    assert result["config"]["model"]["max_tokens_cap"] == cap
    assert ("seed" in servers[1].calls[0].body) == is_seeded


def test_a_flagged_submission_starts_nothing(servers, capsys):
    edited(FILE, FILE, lambda document: document["runs"][0].update(flags=["cut_reply"]))
    assert "its runs are flagged" in hold_out(capsys)[1]
    assert servers[1].calls == []


@pytest.mark.docker
def test_submissions_of_format_1_earn_the_same_records(here):
    suite = shutil.copytree(FIXTURES / "suite", "suite")
    assert main([str(RELEASE / "submissions"), "--records", "records", "--tasks-dir", suite]) == 0
    assert {p.name for p in here.glob("records/*")} == {p.name for p in RELEASE.glob("records/*")}


@pytest.mark.parametrize("variable", ["OUR_KEY", "COORDBENCH_HOLDOUT_SECRET"])
def test_it_is_skipped_where_a_secret_is_not_set(servers, capsys, monkeypatch, variable):
    monkeypatch.setenv(variable, "")
    code, out, is_recorded = hold_out(capsys)
    assert (code, is_recorded) == (0, False)
    assert variable in out


def test_it_waits_for_the_regrading(servers, capsys):
    assert "not regraded yet" in hold_out(capsys, regrade=False)[1]


def test_a_run_that_outgrows_its_budget_earns_no_level(servers, capsys):
    code, out, is_recorded = hold_out(capsys, budget="0.0001")
    assert (code, is_recorded) == (1, False)
    assert out.startswith("unfinished:")
