import json
import os
import shutil
from pathlib import Path

import pytest

from leaderboard.cli import main
from tests.support.sweeps import PUBLISHED, Finished

RELEASE = Path(__file__).parent / "fixtures/release"
"""Runs, submissions and verification records, all written in format 1."""
NAMES = ["<script>alert(1)</script>", "=1+1", "a_b%& $\\frac$ {x}|[y] é名"]


def program(name):
    """Its path. Only a developer's machine may lack it."""
    if found := shutil.which(name):
        return found
    assert os.environ.get("CI") != "true", f"CI must install {name}"
    pytest.skip(f"{name} is not installed")


def published(name):
    if not (path := PUBLISHED / "teambench" / name).exists():
        pytest.skip("the published results are absent")
    return path


def command(capsys, *args):
    code = main(list(map(str, args)))
    return Finished(code, *capsys.readouterr())


def edited(source, target, change):
    document = json.loads(source.read_text())
    change(document)
    target.write_text(json.dumps(document))
    return target


def figure(frame, metric, condition="", group="all"):
    rows = frame[(frame.metric == metric) & (frame.condition == condition)]
    [row] = (rows[rows.group == group] if "group" in rows else rows).itertuples()
    return row


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
