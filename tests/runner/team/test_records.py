"""What a run leaves: its work, its page and its MLflow run."""

import html
import shutil
from html.parser import HTMLParser

import pytest

from runner.config.seeds import HOLDOUT_SECRET, seed_value
from runner.errors import UserError
from runner.team.regrade import regrade
from runner.team.tasks.work import laid_over
from tests.runner.team.support import TASK, TINY, attest, call, instance, run, send, solve, write
from tests.support.server import failure
from tests.support.sweeps import folders, results

ATTACK = '</pre></details><script>alert(1)</script><img src=x onerror="alert(2)">\x1b[2J\ud800'


@pytest.mark.docker
def test_work_is_all_that_regrading_needs(team):
    odd = "printf '\\xff' > blob; chmod +x blob; rm old.txt; mkdir __pycache__; touch __pycache__/a"
    played = team("oracle", oracle=[[solve()[0], run(odd), attest()]])
    work = played.json("work.json")
    assert work["files"].keys() == {"blob", solve()[0]["args"]["path"]}
    assert work["files"]["blob"] == {"base64": "/w==", "executable": True}
    assert work["deleted"] == ["old.txt"]
    assert regrade(TASK, 0, "oracle", work, "suite") == played.details["score"]
    assert played.metrics["partial_score"] == 0.5


@pytest.mark.parametrize(
    "wrong",
    [
        {"files": {"../x": {"text": ""}}},
        {"files": {"/etc/x": {"text": ""}}},
        {"files": {"a": {"link": "/"}, "a/x": {"text": ""}}},
        {"files": {"a": {"base64": "?"}}},
        {"files": {"a": "text"}},
        {"files": []},
        {"deleted": ["../x"]},
        {"deleted": [1]},
        {"attestation": {}},
        {"format_version": 99},
    ],
)
def test_work_that_leaves_the_workspace_or_makes_no_sense_is_refused(wrong):
    with pytest.raises(UserError):
        laid_over(instance().workspace_tree(), {"files": {}, "deleted": []} | wrong)


@pytest.mark.docker
def test_page_shows_the_whole_run_and_keeps_text_as_text(team):
    played = team(
        "full",
        planner=[[ATTACK, send("executor", ATTACK), call(ATTACK, **{ATTACK: 1})]],
        executor=[[*solve(), write("<img src=x>", ATTACK), run("cat '<img src=x>'")]],
        verifier=[[attest()]],
    )
    tags, texts = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update([tag, *dict(attributes)])
    parser.handle_data = texts.append
    parser.feed((played.folder / "transcript.html").read_text())
    assert not tags & {"script", "img", "link", "src", "onerror"}
    text = "".join(texts)
    assert "\x1b" not in text
    shown = ["<script>alert(1)", "-bare", "+painted", "verdict was pass", "number_is_kept"]
    assert [words for words in shown if words not in text] == []


@pytest.mark.docker
def test_held_out_seed_is_stored_by_name_only(suite, sweep, monkeypatch):
    monkeypatch.setenv(HOLDOUT_SECRET, "s" * 32)
    sweep(*TINY, "model=reference", "condition=oracle", "seed=holdout-1")
    assert results()[0]["metrics"]["pass"]
    stored = "".join(f"{p}{p.read_text()}" for p in folders()[0].rglob("*") if p.is_file())
    assert '"seed": "holdout-1"' in (folders()[0] / "run_meta.json").read_text()
    assert str(seed_value("holdout-1"))[:12] not in stored


@pytest.mark.docker
def test_mlflow_gets_the_figures_the_page_and_the_work(suite, sweep, here, empty_store):
    from mlflow import MlflowClient

    shutil.copyfile(empty_store, here / "mlflow.db")
    assert "warning" not in sweep(*TINY, "model=mock", "tracking=true").err
    client = MlflowClient(f"sqlite:///{here}/mlflow.db")
    experiment = client.get_experiment_by_name("coordbench").experiment_id
    (logged,) = client.search_runs([experiment], "tags.agent_kind = 'scripted'")
    assert logged.data.metrics["roles.planner.turns"] == 2
    assert logged.data.tags["suite"] == "private:suite"
    artifacts = {item.path for item in client.list_artifacts(logged.info.run_id)}
    assert artifacts == {
        "calls.jsonl",
        "config.yaml",
        "result.json",
        "transcript.html",
        "work.json",
    }
    assert "1 skipped" in sweep(f"rerun={folders()[0]}", "tasks_dir=suite").out


@pytest.mark.docker
def test_page_of_a_failed_run_opens_with_what_each_failed_check_got_and_wanted(team):
    played = team("oracle", oracle=[[solve()[0], "DONE"]])
    page = html.unescape((played.folder / "transcript.html").read_text())
    opening = page[page.index("<body>") : page.index('class="figures"')]
    assert "No attestation was written" in opening
    assert 'href="#phases"' in opening
    checks = played.details["score"]["checks"]
    assert {check["ok"] for check in checks} == {True, False}
    for check in checks:
        assert (check["name"] in opening) == (not check["ok"])
        assert check["ok"] or (check["detail"] and check["detail"] in opening)


@pytest.mark.docker
def test_page_of_a_run_in_error_opens_with_the_error_and_holds_no_key(suite, sweep, serve):
    server = serve(lambda _: failure(400, "<b>refused</b> for sk-made-up-123"))
    assert sweep(*TINY, *server.model, "model.api_key=sk-made-up-123").code == 1
    page = (folders()[0] / "transcript.html").read_text()
    assert "&lt;b&gt;refused&lt;/b&gt; for [hidden]" in page[: page.index('id="phases"')]
    assert "sk-made-up" not in page
