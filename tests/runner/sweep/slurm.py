"""Stand-ins for sbatch, srun, scancel and sacct. The cluster has a set number of nodes.

Each job is a file in $CLUSTER that holds its state. A job that finds no free node stays PENDING
until a test calls `start`.
"""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

ARRAY = "77"


def install(folder, nodes):
    """Gives the environment in which the commands are found."""
    folder.mkdir()
    for name in ("sbatch", "srun", "scancel", "sacct"):
        command = shlex.join([sys.executable, "-I", __file__, name])
        (folder / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / name).chmod(0o755)
    path = f"{folder}{os.pathsep}{os.environ['PATH']}"
    return {"PATH": path, "CLUSTER": str(folder), "CLUSTER_NODES": str(nodes)}


def states():
    return {path.stem: path.read_text() for path in sorted(_file("").parent.glob("*.state"))}


def pid_of(job):
    return int(_file(f"{job}.pid").read_text())


def log_of(job):
    return _file(f"{job}.log").read_text()


def start(job):
    _set(job, "RUNNING")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = [sys.executable, "-I", __file__, "node", job]
    return subprocess.Popen(command, start_new_session=True, **quiet)


def _file(name):
    return Path(os.environ["CLUSTER"], name or "none")


def _set(job, state):
    _file(f"{job}.draft").write_text(state)
    _file(f"{job}.draft").replace(_file(f"{job}.state"))


def sbatch(script):
    text = Path(script).read_text()
    _file("script").write_text(text)
    last = int(re.search(r"--array=0-(\d+)", text)[1])
    for index in range(last + 1):
        _set(f"{ARRAY}_{index}", "PENDING")
        if index < int(os.environ["CLUSTER_NODES"]):
            start(f"{ARRAY}_{index}")
    print(f"Submitted batch job {ARRAY}")


def node(job):
    signal.pthread_sigmask(signal.SIG_SETMASK, [])  # A node inherits no such thing from sbatch.
    index = job.partition("_")[2]
    ids = {"SLURM_JOB_ID": job, "SLURM_ARRAY_JOB_ID": ARRAY, "SLURM_ARRAY_TASK_ID": index}
    code = subprocess.call(["bash", _file("script")], env=os.environ | ids)
    _set(job, "FAILED" if code else "COMPLETED")


def srun(*words):
    job, command = os.environ["SLURM_JOB_ID"], words[words.index(sys.executable) :]
    _file(f"{job}.pid").write_text(str(os.getpid()))
    with _file(f"{job}.log").open("a") as log:
        for stream in (1, 2):
            os.dup2(log.fileno(), stream)
    os.execv(command[0], command)


def scancel(*words):
    """A running job is killed, as Slurm does once its short grace is over."""
    for job, state in states().items():
        if job in words and state == "PENDING":
            _set(job, "CANCELLED")
        elif job in words and state == "RUNNING" and "--state=PENDING" not in words:
            os.kill(pid_of(job), signal.SIGKILL)


def sacct(*_):
    print("JobID|State|NodeList", *(f"{job}|{s}|node" for job, s in states().items()), sep="\n")


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
