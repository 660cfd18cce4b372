"""The wheel, as `pip install` would lay it out, used from another folder."""

import os
import subprocess
import sys
import sysconfig
import zipfile

from generators.registry import get_generator, list_generators
from tests.support.sweeps import ROOT, results

TASKS = """
from generators.registry import get_generator, list_generators
from harness.agent_interface import ToolCallAdapter
from runner.resources import data_dir
assert (data_dir("images") / "executor" / "Dockerfile").is_file()
print(*(get_generator(name).generate(0).content_digest for name in list_generators()))
"""


def test_wheel_holds_all_that_a_sweep_and_the_tasks_need(here):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", here]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(here.glob("*.whl"))) as wheel:
        wheel.extractall(here / "site")
    names = {path.name for path in (here / "site").iterdir() if "dist-info" not in path.name}
    assert names == {"runner", "dpbench", "generators", "leaderboard", "harness", "hydra_plugins"}

    def python(*arguments):
        # -S keeps the checkout, which is installed by a .pth file, off the path.
        path = os.pathsep.join([str(here / "site"), sysconfig.get_path("purelib")])
        command, environment = [sys.executable, "-S", *arguments], os.environ | {"PYTHONPATH": path}
        return subprocess.check_output(command, env=environment, text=True)

    python("-m", "runner", "+experiment=sim5nc", "--multirun", "tracking=false")
    assert [result["status"] for result in results()] == ["ok"] * 5
    ours = [get_generator(name).generate(0).content_digest for name in list_generators()]
    assert python("-c", TASKS).split() == ours
