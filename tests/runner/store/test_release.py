"""Runs that release 0.1.0 wrote. The fixtures are its own files, less those that nothing reads."""

import json
import shutil
from pathlib import Path

import pytest

from runner.cli import plan
from runner.resume.attempts import Attempts
from runner.store.result import read_result
from runner.tracking.contents import Contents
from tests.runner.team.support import FIXTURES, TINY
from tests.support.server import failure
from tests.support.sweeps import folders, results

RELEASE = Path(__file__).parent / "fixtures" / "release"
TABLE = ("episodes=1", "max_timesteps=1", "philosophers=2")
THINKER = (*TABLE, "model=python", "model.target=thinker.py:agent")
TEAM = (*TINY, "condition=oracle")
CREDENTIAL = "model.params.headers.Helicone-Auth=Bearer made-up-credential"
HEADERS = (CREDENTIAL, "model.params.headers.X-Team=purple-monkey")
SKIPPED = "1 skipped as already finished"


@pytest.fixture
def released(here):
    def copy(case):
        shutil.copytree(RELEASE / case, here / "outputs")
        shutil.copytree(FIXTURES / "suite", here / "suite")
        for module in RELEASE.glob("*.py"):
            shutil.copy(module, here)
        return folders()[0]

    return copy


@pytest.fixture
def server(serve):
    return serve(lambda call: "ACTION: WAIT")


@pytest.fixture
def lab(sweep, server):
    return lambda *more: sweep(*server.model, "model.server=lab", *more)


def text_under(folder):
    return "".join(p.read_text(errors="replace") for p in Path(folder).rglob("*") if p.is_file())


def test_identity_without_a_cap_is_the_releases(released, server):
    folder = released("default")
    (job,) = plan([*server.model, "model.server=lab", *TABLE, "model.max_tokens=1024"])
    assert job.identity == read_result(folder).identity


@pytest.mark.parametrize("order", [("auto", 1024), (1024, "auto")])
def test_finished_run_answers_default_settings_and_the_papers(released, lab, server, order):
    released("default")
    before = results()
    for limit in (*order, *order):
        assert SKIPPED in lab(*TABLE, f"model.max_tokens={limit}").out
    assert (server.calls, results()) == ([], before)


@pytest.mark.parametrize("limit", ["auto", 8192])
def test_finished_team_run_is_found(released, server, limit):
    folder = released("team")
    jobs = plan([*server.model, "model.server=lab", *TEAM, f"model.max_tokens={limit}"])
    attempt = Attempts.of(jobs).current(jobs[0])
    assert (attempt.folder, attempt.is_finished) == (folder, True)


@pytest.mark.parametrize(
    ("change", "is_found"),
    [("repeat=0", True), ("team.turns=3", False), ("role.oracle.prompt=Work.", False)],
)
def test_unfinished_team_run_is_found_under_any_name(released, server, change, is_found):
    folder = released("team")
    (folder / "result.json").unlink()
    folder = folder.rename(folder.with_name("renamed"))
    jobs = plan([*server.model, "model.server=lab", *TEAM, change])
    assert (Attempts.of(jobs).current(jobs[0]).folder == folder) == is_found


@pytest.mark.docker
def test_team_run_that_is_graded_again_makes_no_call_and_gains_no_cap(released, lab, server):
    folder = released("team")
    was = read_result(folder)
    with Path("suite/S1_tiny/checks.py").open("a") as checks:
        checks.write("\nREVISED = True\n")
    assert "1 ran" in lab(*TEAM).out
    now = read_result(folder)
    assert (now.run_id, now.identity) == (was.run_id, was.identity)
    assert now.config["roles"]["executor"]["max_tokens_cap"] is None
    for limit in ("auto", 8192):
        assert SKIPPED in lab(*TEAM, f"model.max_tokens={limit}").out
    assert (server.calls, folders()) == ([], [folder])


@pytest.mark.parametrize(
    "change",
    [
        "model.max_tokens_cap=4096",
        "model.served_as=served-model-v1",
        "model.temperature=0",
        "seed=1",
    ],
)
def test_run_does_not_answer_another_command(released, lab, change):
    released("default")
    assert "1 ran" in lab(*TABLE, change).out
    assert len(results()) == 3


@pytest.mark.parametrize("name", [None, "kept-sim2nc-served-seed0-ddf7f7ec5228", "renamed"])
def test_unfinished_run_resumes_under_any_name(released, lab, server, name):
    folder = released("unfinished")
    folder = folder.rename(folder.with_name(name or folder.name))
    assert "resume" not in lab(*TABLE, "tie_break=symmetric", "dry_run=true").out
    assert "resume" not in lab(*TABLE, "prompt=minimal", "dry_run=true").out
    assert "1 resumed" in lab(*TABLE).out
    assert (len(server.calls), folders()) == (1, [folder])


def test_unfinished_runs_calls_count_against_the_budget(released, lab, server):
    released("unfinished")
    done = lab(*TABLE, "model.price_in=100", "model.price_out=0", "budget_usd=0.005")
    assert (done.code, server.calls) == (2, [])


def test_run_that_is_extended_under_the_cap_no_longer_answers_a_job_without(released, lab, server):
    first = released("default")
    shutil.rmtree(folders()[1])
    lab(*TABLE, "episodes=2")
    assert (len(server.calls), folders()) == (2, [first])
    assert SKIPPED in lab(*TABLE, "episodes=2").out
    assert "1 ran" in lab(*TABLE, "episodes=2", "model.max_tokens=1024").out
    assert [r["config"]["model"]["max_tokens_cap"] for r in results()] == [16384, None]
    assert SKIPPED in lab(*TABLE, "episodes=2", "model.max_tokens=1024").out


def test_extension_that_gets_no_reply_leaves_the_run_to_both(released, lab, server):
    shutil.rmtree(released("default"))
    server.answer = lambda call: failure(400)
    assert lab(*TABLE, "episodes=2").code == 1
    assert SKIPPED in lab(*TABLE, "model.max_tokens=1024").out


def test_two_jobs_of_a_sweep_do_not_both_resume_one_run(released, lab, server):
    released("unfinished")
    assert "2 ran" in lab(*TABLE, "model.max_tokens=auto,1024").out
    assert len(server.calls) == 3
    assert {r["config"]["model"]["max_tokens_cap"] for r in results()} == {16384, None}


def test_fresh_goes_on_from_the_releases_attempts(released, lab):
    released("default")
    lab(*TABLE, "fresh=true")
    assert sorted(result["attempt"] for result in results()) == [1, 2, 3]


def test_run_is_tied_to_the_imports_that_it_is_first_found_with(released, sweep, restart):
    released("imports")
    found = sweep(*THINKER)
    assert SKIPPED in found.out
    assert "did not record what thinker.py:agent imports" in found.err
    assert "did not record" not in sweep(*THINKER).err
    Path("brain.py").write_text("def think(): return 'ACTION: GRAB_LEFT'")
    restart()
    assert "1 ran" in sweep(*THINKER).out


def test_run_is_tied_to_the_address_that_it_is_first_found_with(
    released, sweep, serve, server, monkeypatch
):
    released("address")
    command = (*TABLE, "model=litellm", "model.name=openai/served")
    assert "new" in sweep(*command, f"model.base_url={server.url}", "dry_run=true").out
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    found = sweep(*command)
    assert SKIPPED in found.out
    assert f"tied to today's, {server.url}" in found.err
    monkeypatch.setenv("OPENAI_BASE_URL", serve().url)
    assert "1 ran" in sweep(*command).out
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert "1 to run" in sweep(*command, "model.max_tokens=1024", "dry_run=true").out
    assert server.calls == []


def test_dry_run_ties_nothing(released, sweep, restart):
    released("imports")
    before = text_under("outputs")
    assert "0 to run" in sweep(*THINKER, "dry_run=true").out
    assert text_under("outputs") == before


@pytest.mark.parametrize("credential", [CREDENTIAL, CREDENTIAL + "-renewed"])
def test_run_with_headers_is_found_whatever_the_credential(released, lab, credential):
    released("headers")
    assert "1 to run" in lab(*TABLE, credential, HEADERS[1] + "s", "dry_run=true").out
    assert SKIPPED in lab(*TABLE, credential, HEADERS[1]).out


def test_headers_in_clear_do_not_reach_a_rewritten_result(released, lab):
    folder = released("headers")
    journal = folder / "calls.jsonl"
    sent = '"sent": {"headers": {"X-Team": "purple-monkey"}, '
    journal.write_text(journal.read_text().replace('"sent": {', sent))
    assert "2 ran" in lab(*TABLE, *HEADERS, "episodes=2", "seed=0,1").out
    journal.unlink()
    assert "made-up" not in text_under("outputs")
    assert "purple" not in text_under("outputs")


def test_headers_in_clear_do_not_reach_mlflow(released, empty_store, here):
    from runner.tracking.__main__ import fill

    released("headers")
    shutil.copy(empty_store, here / "mlflow.db")
    assert fill(Path("outputs"), "with_headers") == 0
    shutil.rmtree("outputs")
    assert "no account for [hidden] in [hidden]" in text_under(here)
    assert "made-up" not in text_under(here)
    assert "purple" not in text_under(here)


def test_headers_in_a_teams_journal_do_not_reach_mlflow(released, here):
    folder = released("team")
    entry = {"position": {}, "sent": {"extra_headers": {"X-Team": "purple-monkey"}}}
    with (folder / "calls.jsonl").open("a") as journal:
        journal.write(json.dumps(entry) + "\n")
    (here / "artifacts").mkdir()
    Contents(folder, read_result(folder)).gather(here / "artifacts")
    assert len(text_under("artifacts").splitlines()) > 5
    assert "purple" not in text_under("artifacts")
