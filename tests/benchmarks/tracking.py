"""What MLflow's copy of a table run costs: `python -m tests.benchmarks.tracking RELEASE`.

RELEASE is a checkout of release 0.1.0. Each side plays its own runs, and then fills an empty store
with a few and with many of them. The difference leaves out start-up.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import measure
from tests.support.server import Server
from tests.support.sweeps import ROOT

FEW, MANY = 10, 100


def command(source, module, *arguments, folder):
    path = f"PYTHONPATH={source}{os.pathsep}{source}/runner/toplevel"
    return measure("env", path, sys.executable, "-m", module, *arguments, folder=folder)


def filled(source, overrides, store):
    """The milliseconds of CPU for one more run, and the peak memory with few and with many."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command(source, "runner", *overrides, f"seed=range({MANY})", "tracking=false", folder=name)
        runs, measured = sorted(folder.glob("outputs/dining/*")), []
        for size in (FEW, MANY):
            for run in runs[:size]:
                shutil.copytree(run, folder / f"{size}/outputs/dining" / run.name)
            shutil.copy(store, folder / f"{size}/mlflow.db")
            measured.append(command(source, "runner.tracking", folder=folder / str(size)))
            assert f"Added {size} runs" in measured[-1].out
    few, many = measured
    return (many.cpu - few.cpu) / (MANY - FEW) * 1000, few.megabytes, many.megabytes


def main(release, store):
    make = f"import mlflow; mlflow.MlflowClient('sqlite:///{store}').search_experiments()"
    measure(sys.executable, "-c", make)
    with Server(lambda call: "ACTION: WAIT") as server:
        two_calls = ("episodes=1", "max_timesteps=1", "philosophers=2")
        kinds = {
            "a model, two calls": (*server.model, *two_calls),
            "a model, an episode of 150 calls": (*server.model, "episodes=1"),
            "scripted sim5nc, 20 episodes": ("+experiment=sim5nc", "model=ordered"),
        }
        for name, overrides in kinds.items():
            (ours, few, many), (theirs, *_) = (filled(s, overrides, store) for s in (ROOT, release))
            is_met = ours <= theirs / 2 and many <= 1.1 * few
            print(
                f"{name}: {ours:.0f} ms a run, and {theirs:.0f} ms in the release; "
                f"{few:.0f} MB for {FEW} runs and {many:.0f} MB for {MANY}: "
                f"{'met' if is_met else 'MISSED'} (load {os.getloadavg()[0]:.1f})",
                flush=True,
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch, "mlflow.db"))
