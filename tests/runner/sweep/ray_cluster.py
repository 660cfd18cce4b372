"""Two Ray nodes, and MLflow on PostgreSQL. A worker is killed in the middle of each sweep.
Then sweeps are stopped by a signal, on that cluster and on one that Ray starts for the sweep.

test_ray.py runs this in namespaces of its own, so that Ray meets no interface but loopback and
every process ends with this one. It writes what it saw to report.json.
"""

import contextlib
import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.runner.sweep import held
from tests.runner.sweep.players import Team
from tests.support.server import Server, by_seed
from tests.support.sweeps import finish, start, wait_until

SIX = ("seed=range(6)", "concurrency=8")
TABLE_JOBS = ("episodes=3", "max_timesteps=8", "philosophers=3", *SIX)
TEAM_JOBS = (*Team.jobs, *SIX)
JOIN = "hydra.launcher.ray.init.address=127.0.0.1:6379"
TOOLS = Path(sys.executable).parent


def background(*command, **options):
    with Path("servers.log").open("a") as log:
        subprocess.Popen(list(map(str, command)), stdout=log, stderr=log, **options)


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_mlflow(scratch):
    programs = max(Path("/usr/lib/postgresql").glob("*/bin/initdb")).parent
    data = scratch / "postgres"
    data.mkdir()
    shutil.chown(data, "nobody")  # PostgreSQL refuses to run as root.
    initdb = [programs / "initdb", "-D", data, "-A", "trust", "-U", "mlflow", "--no-sync"]
    subprocess.run(initdb, user="nobody", cwd=data, check=True, capture_output=True)
    background(programs / "postgres", "-D", data, "-k", data, "-F", user="nobody", cwd=data)
    wait_until(lambda: listens(5432))
    store = "postgresql+psycopg2://mlflow@127.0.0.1/postgres"
    background(TOOLS / "mlflow", "server", "--backend-store-uri", store, "--workers", 1)


def start_ray(scratch):
    node = ["start", "--node-ip-address=127.0.0.1", "--num-cpus=1", "--disable-usage-stats"]
    node += ["--object-store-memory=80000000"]
    head = ["--head", "--port=6379", "--include-dashboard=false", f"--temp-dir={scratch}/ray"]
    for role in (head, ["--address=127.0.0.1:6379"]):
        with Path("servers.log").open("a") as log:
            subprocess.run([TOOLS / "ray", *node, *role], stdout=log, stderr=log, check=True)


def busy_workers():
    """By process id, the Ray node of each worker that is running a batch."""
    listing = subprocess.check_output(["ps", "-eo", "pid,ppid,args"], text=True).splitlines()
    rows = [line.split() for line in listing if "ray::_run_job" in line]
    return {int(row[0]): int(row[1]) for row in rows}


def sweep_with_a_kill(answer, jobs, benchmark, kill_at):
    from mlflow import MlflowClient

    with Server(answer, latency=0.15) as server:
        ray = ("hydra/launcher=ray", JOIN)
        sweep = start(*server.model, *jobs, *ray, f"output_dir={benchmark}")
        wait_until(lambda: len(server.calls) >= kill_at or sweep.poll() is not None, timeout=300)
        workers = busy_workers()
        for victim in sorted(workers)[:1]:
            os.kill(victim, signal.SIGKILL)
        done = finish(sweep, timeout=600)
        seeds = [call.body["seed"] for call in server.calls]
        server.latency = 0
        finish(start(*server.model, *jobs, f"output_dir=local-{benchmark}", "tracking=false"))
    runs = MlflowClient().search_runs(["1"], f"tags.benchmark = '{benchmark}'")
    return vars(done) | {
        "nodes": len(set(workers.values())),
        "repeated_calls": len(seeds) - len(set(seeds)),
        "tracked": [[run.data.tags["coordbench.run_id"], run.info.status] for run in runs],
    }


def stopped_sweep(name, number, *ray):
    """The signal goes to the whole process group, as a terminal's or `timeout`'s does."""
    Path(name).mkdir()
    with contextlib.chdir(name):
        jobs = (*held.JOB, "seed=0,1,2", "workers=3", "tracking=false", "hydra/launcher=ray")
        sweep = start(*jobs, *ray, start_new_session=True, preexec_fn=held.heed_hang_ups)
        held.wait_for_calls(2 * held.SEATS)  # The third worker waits for a CPU.
        os.killpg(sweep.pid, number)
        held.read_until(sweep.stderr, "Stopping once")
        time.sleep(4)  # Longer than Ray gives a process that it takes to have crashed.
        held.let_go()
        done = finish(sweep)
        return vars(done) | {"calls": len(held.callers()), "recorded": held.recorded()}


def main():
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    links = json.loads(subprocess.check_output(["ip", "-json", "link", "show", "up"]))
    assert [link["ifname"] for link in links] == ["lo"]
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "MLFLOW_TRACKING_URI": "http://127.0.0.1:5000"}
    os.environ |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    subprocess.run(["mount", "-t", "tmpfs", "scratch", "/mnt"], check=True)
    scratch = Path(tempfile.mkdtemp(dir="/mnt"))
    scratch.chmod(0o755)
    start_mlflow(scratch)
    start_ray(scratch)
    wait_until(lambda: listens(5000), timeout=300)
    reports = {
        "dpbench": sweep_with_a_kill(by_seed, TABLE_JOBS, "dpbench", kill_at=60),
        "teambench": sweep_with_a_kill(Team.answer, TEAM_JOBS, "teambench", kill_at=45),
    }
    Path("report.json").write_text(json.dumps(reports))
    own = ("+hydra.launcher.ray.init.num_cpus=2", "hydra.launcher.ray.init.address=local")
    own += ("+hydra.launcher.ray.init.include_dashboard=false",)
    own += (f"+hydra.launcher.ray.init._temp_dir={scratch}/own",)
    stops = [
        stopped_sweep("joined", signal.SIGTERM, JOIN),
        stopped_sweep("own", signal.SIGHUP, *own),
    ]
    Path("stops.json").write_text(json.dumps(stops))


if __name__ == "__main__":
    main()
