"""MLflow's copy of runs that were flagged or corrected after they were stored."""

import shutil

import pytest

from generators.digest import digest
from leaderboard.export.tracked import runs_in_mlflow
from leaderboard.submissions import submissions
from runner.store.result import read_result, write_result
from runner.tracking.bulk import Bulk
from runner.tracking.contents import Contents
from runner.tracking.store import Store
from tests.leaderboard.support import RELEASE


@pytest.fixture
def store(here, empty_store):
    from mlflow import MlflowClient

    shutil.copytree(RELEASE / "outputs", "outputs")
    uri = f"sqlite:///{shutil.copy(empty_store, here / 'mlflow.db')}"
    opened, client = Store(uri, "coordbench"), MlflowClient(uri)

    def log(folder):
        opened.log(Contents(folder, read_result(folder)), lambda: "parent")
        [run] = client.search_runs(["1"], "tags.benchmark != ''")
        return run

    return log, client


def as_format_1_tagged_it(client, run, result):
    version = digest([result.run_id, result.status, result.finished])[:16]
    client.set_tag(run.info.run_id, "coordbench.result", version)


def test_a_flagged_run_gets_a_tag_and_keeps_its_place(store, here):
    log, client = store
    [folder] = here.glob("outputs/*/oracle*")
    first = log(folder)
    as_format_1_tagged_it(client, first, read_result(folder))
    client.delete_tag(first.info.run_id, "flagged")
    again = log(folder)
    assert again.info.run_id == first.info.run_id
    assert again.data.tags["flagged"] == first.data.tags["flagged"] == "false_context_full"


@pytest.mark.parametrize("is_format_1", [False, True])
def test_a_corrected_label_and_price_replace_the_stored_ones(store, here, is_format_1):
    log, client = store
    [folder] = here.glob("outputs/*/team_no_verify*")
    result, first = read_result(folder), log(folder)
    if is_format_1:
        as_format_1_tagged_it(client, first, result)
    result.agent = result.config["roles"]["planner"]["label"] = "mended"
    result.metrics["total_cost_usd"] = 7.0
    write_result(folder, result)
    run = log(folder)
    assert (run.data.params["model"], run.data.metrics["total_cost_usd"]) == ("mended", 7)
    [(_, entry)] = submissions(runs_in_mlflow())
    assert (entry.models["planner"]["title"], entry.runs.cost_usd[0]) == ("mended", 7)


def test_an_older_copy_does_not_replace_a_newer_result(store, here):
    log, _ = store
    [folder] = here.glob("outputs/*/oracle*")
    copy = shutil.copytree(folder, here / "copy")
    later = {"agent": "mended", "finished": "2999-01-01T00:00:00+00:00"}
    write_result(folder, read_result(folder).model_copy(update=later))
    assert [log(each).data.params["model"] for each in (folder, copy)] == ["mended"] * 2


def test_a_header_that_was_stored_in_clear_reaches_no_store(store, here):
    log, _ = store
    [folder] = here.glob("outputs/*/sim3nc-strict*")
    assert "hunter" not in str(log(folder).data.params)
    files = [path for path in here.glob("mlruns/**/*") if path.is_file()]
    assert {"config.yaml", "result.json"} <= {path.name for path in files}
    assert not any(b"hunter" in path.read_bytes() for path in files)
    assert len(list(submissions(runs_in_mlflow()))) == 1


def test_a_bulk_write_stores_what_mlflows_client_stores(store, here, monkeypatch):
    log, client = store
    [folder] = here.glob("outputs/*/sim3nc-strict*")

    def stored(run):
        series = client.get_metric_history(run.info.run_id, "episode/timesteps")
        points = [(point.step, point.value, point.timestamp) for point in series]
        return run.data.to_dictionary(), run.info.status, run.info.end_time, points

    with monkeypatch.context() as patch:
        patch.setattr(Store, "add", None)  # So that it cannot fall back on the client.
        in_bulk = log(folder)
    client.set_tag(in_bulk.info.run_id, "coordbench.result", "an older one")
    monkeypatch.setattr(Bulk, "end", lambda *_: False)
    by_client = log(folder)
    assert by_client.info.run_id != in_bulk.info.run_id
    assert stored(by_client) == stored(in_bulk)
