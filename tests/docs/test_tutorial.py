"""The commands of docs/tutorial.md, run as written, apart from the installation."""

import csv
import re
import subprocess
from pathlib import Path

import pytest

from tests.docs.support import shell
from tests.leaderboard.support import program
from tests.support.sweeps import ROOT

PAGE = (ROOT / "docs/tutorial.md").read_text()


def curve(name, x, **where):
    with Path(f"figures/{name}.csv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if where.items() <= row.items()]
    return {int(row[x]): float(row["value"]) for row in rows}


@pytest.mark.docker
def test_it_goes_from_nothing_to_three_figures(here):
    finished = shell("".join(re.findall(r"^```sh\n(.*?)^```", PAGE, re.M | re.S)))
    assert finished.returncode == 0, finished.stderr
    assert "warning" not in finished.stderr.lower()

    assert Path("figures/deadlock.png").read_bytes().startswith(b"\x89PNG")
    random = curve("deadlock", "philosophers", model="random")
    assert list(random) == [3, 4, 5, 7, 10]
    assert random[3] > random[5] > random[10]
    assert set(curve("deadlock", "philosophers", model="ordered").values()) == {0}

    assert Path("figures/limit.pdf").read_bytes().startswith(b"%PDF")
    scores = curve("limit", "team.message_limit")
    assert scores == pytest.approx({200: 0, 400: 1 / 3, 600: 2 / 3, 800: 1})

    for stated in ("+1.000", "0.031"):
        assert stated in PAGE
        assert stated in Path("figures/test.tex").read_text()
    preamble, use = re.findall(r"`(\\(?:usepackage|input)\{.*?\})`", PAGE)
    paper = rf"\documentclass{{article}}{preamble}\begin{{document}}{use}\end{{document}}"
    Path("paper.tex").write_text(paper)
    command = [program("pdflatex"), "-halt-on-error", "-no-shell-escape", "paper.tex"]
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout[-2000:]

    assert "Failed: 12 runs" in Path("site/index.html").read_text()
