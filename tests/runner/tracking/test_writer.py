"""The process that writes MLflow."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

from runner.cli import plan
from runner.console import make_console
from runner.tracking.writer import Writer
from tests.runner.sweep import held
from tests.support.sweeps import folders, start, wait_until


def rows(store, query):
    with closing(sqlite3.connect(store)) as database:
        return sorted(database.execute(query))


def test_sweep_that_ends_while_the_store_is_being_made_leaves_it_whole(
    here, empty_store, monkeypatch
):
    monkeypatch.setattr("runner.tracking.writer._LAST_WRITE_SECONDS", 120)
    writer, store = Writer(plan(["model=wait"])), here / "mlflow.db"
    writer.start()
    wait_until(lambda: store.exists() and store.stat().st_size)
    writer.finish(make_console(), make_console())
    for query in ("SELECT name FROM sqlite_master", "SELECT * FROM alembic_version"):
        assert rows(store, query) == rows(empty_store, query)


def test_finished_runs_reach_mlflow_after_the_terminal_has_gone(here, empty_store, sweep):
    shutil.copy(empty_store, here / "mlflow.db")
    held.let_go()
    sweep(*held.JOB)
    (here / "go").unlink()
    process = start(*held.JOB, "seed=0,1", preexec_fn=held.heed_hang_ups)
    held.wait_for_calls(held.CALLS + held.SEATS)
    process.send_signal(signal.SIGHUP)
    held.read_until(process.stderr, "Stopping once")
    process.stdout.close()
    process.stderr.close()
    held.let_go()
    wait_until(lambda: held.recorded() == held.CALLS + held.SEATS)
    process.send_signal(signal.SIGHUP)
    assert process.wait() == 130
    assert rows("mlflow.db", "SELECT status FROM runs") == [
        ("FINISHED",),
        ("KILLED",),
    ]  # Its parent.


def test_writer_loads_no_large_library_that_it_does_not_use(here, empty_store, sweep):
    shutil.copy(empty_store, here / "mlflow.db")
    sweep("model=random", "episodes=2")
    task = Writer(plan(["model=random"]))._task
    code = "from runner.tracking.follower import follow; import sys; follow(); print(*sys.modules)"
    lines = "".join(json.dumps(line) + "\n" for line in (task, [str(folders()[0]), ""]))
    out = subprocess.check_output([sys.executable, "-c", code], input=lines, text=True)
    assert '{"logged": true}' in out
    assert not {"pandas", "pyarrow", "scipy", "matplotlib", "litellm"} & set(out.split())


def test_results_replace_our_own_description_and_never_a_users():
    from runner.tracking.views import note_tag

    key, first = note_tag("1", {}, "| first |")
    assert note_tag("1", {key: first}) == (key, first)
    assert note_tag("1", {key: first}, "| second |")[1] == first.replace("first", "second")
    for own in ("My study.", f"{first}\n\nMy study.", f"My study.\n\n{first}"):
        assert note_tag("1", {key: own}, "| second |") == (key, own)
