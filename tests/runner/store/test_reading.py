"""A sweep, MLflow's refill and the export see the same runs in a folder, and the same damage."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from leaderboard.cli import main
from leaderboard.folders import RunFolder, read_journal, run_folders
from runner.store.result import find_runs
from tests.support.providers import WAIT
from tests.support.sweeps import Finished, folders

JOB = ("episodes=1", "max_timesteps=2", "philosophers=2")
SKIPPED = "1 skipped as already finished"


@pytest.fixture
def run(sweep, serve):
    """The sweep's command, which has run once."""
    server = serve(lambda call: WAIT)
    assert sweep(*server.model, *JOB).code == 0
    return lambda: sweep(*server.model, *JOB)


@pytest.fixture
def export(capsys):
    return lambda: Finished(main(["export", "outputs", "--out", "out"]), *capsys.readouterr())


def change_result(folder, **changes):
    path = folder / "result.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize("levels", [0, 1])
def test_a_linked_run_or_task_is_reused_and_exported(run, export, here, levels):
    linked = [folders()[0], folders()[0].parent][levels]
    linked.symlink_to(linked.rename(here / "archive"))
    assert SKIPPED in run().out
    assert ", 1 run" in export().out


def test_links_in_a_circle_end_and_count_a_run_once(run, export, here):
    Path("outputs/again").symlink_to(here / "outputs")
    Path("outputs/itself").symlink_to("itself")
    assert SKIPPED in run().out
    assert (len(find_runs(Path("outputs"))), ", 1 run" in export().out) == (1, True)


def test_a_run_inside_a_run_or_a_hidden_folder_is_not_found(run):
    [folder] = folders()
    shutil.copytree(shutil.copytree(folder, "outputs/.trash/run"), folder / "workspace/run")
    assert list(run_folders(Path("outputs"))) == [folder]


def test_a_folder_that_cannot_be_listed_is_named(run, export, monkeypatch):
    def scandir(path, listing=os.scandir):
        if str(path).endswith("lost+found"):
            raise PermissionError(13, "Permission denied")
        return listing(path)

    Path("outputs/lost+found").mkdir()
    monkeypatch.setattr(os, "scandir", scandir)
    done = export()
    assert (done.code, "lost+found cannot be read" in done.err) == (0, True)


@pytest.mark.parametrize(
    ("changes", "is_chosen"),
    [
        ({"finished": "2999-01-01T00:00:00.000+00:00"}, True),
        ({"finished": "1999-01-01T00:00:00.000+00:00"}, False),
        ({"finished": "2999-01-01T00:00:00.000+00:00", "status": "error"}, False),
        ({"format_version": 1}, False),
    ],
)
def test_the_latest_finished_copy_counts(run, changes, is_chosen):
    [folder] = folders()
    change_result(copy := shutil.copytree(folder, folder.with_name("copy")), **changes)
    assert find_runs(Path("outputs")) == [copy if is_chosen else folder]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (b"garbage\n", "line 1 of"),
        (b"[1]\n", "line 1 of"),
        (b"[" * 10_000 + b"\n", "line 1 of"),
        (b'{"format_version": 3}\n', "Upgrade coordbench"),
    ],
    ids=["text", "no entry", "too deep", "newer"],
)
def test_a_damaged_journal_is_refused_by_both(run, export, line, said):
    journal = folders()[0] / "calls.jsonl"
    journal.write_bytes(line + journal.read_bytes())
    for done in run(), export():
        assert (done.code, said in done.err, "Traceback" in done.err) == (2, True, False)


@pytest.mark.parametrize("torn", [b'{"position": {}}', b'{"posi', b"\0\0\n\n"])
def test_a_torn_last_line_is_no_entry(run, torn):
    with (folders()[0] / "calls.jsonl").open("ab") as journal:
        journal.write(torn)
    [stored] = RunFolder.under(Path("outputs"))
    assert len(list(stored.journal())) == 4


def test_a_line_that_a_live_run_is_writing_is_no_damage():
    lines = [b'{"position": {}}\n', b'{"posi', b'tion": {}}\n']
    assert list(read_journal(iter(lines), "calls.jsonl")) == [(0, 17, {"position": {}})]


@pytest.mark.parametrize("changes", [{"run_id": None}, {"config": []}, {"finished": 1}])
def test_a_damaged_result_stops_the_export_until_the_sweep_mends_it(run, export, changes):
    change_result(folders()[0], **changes)
    assert "has a damaged result.json" in export().err
    assert "0 model calls" in run().out
    assert export().code == 0


def test_the_reader_imports_no_heavy_library():
    code = "import sys, leaderboard.folders; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pandas", "numpy", "pydantic", "runner"} & set(loaded)
