import csv
import subprocess

import pytest

from leaderboard import load
from leaderboard.paper import plots
from leaderboard.paper.files import write_paper_files
from leaderboard.paper.latex import escape
from leaderboard.views.cells import Bar, Bars, Estimate, Label
from tests.leaderboard.support import NAMES, program
from tests.leaderboard.synthetic import Team


@pytest.fixture(scope="module")
def paper(tmp_path_factory, entered):
    out = tmp_path_factory.mktemp("paper")
    write_paper_files(load(entered), out, with_plots=False)
    return out


def rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_latex_compiles(paper):
    command = [program("pdflatex"), "-halt-on-error", "-no-shell-escape", "all_tables.tex"]
    done = subprocess.run(command, cwd=paper, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout[-2000:]
    assert b"Missing character" not in (paper / "all_tables.log").read_bytes()


def test_latex_sets_commands_as_text():
    assert escape(r"\input{x}_%é名") == r"\textbackslash{}input\{x\}\_\%\'{e}(U+540D)"


def test_csv_holds_full_figures_and_no_formula(paper, entered):
    ranking = {row["Model or team"]: row for row in rows(paper / "teambench_ranking.csv")}
    row, [entry] = ranking["'=1+1"], load(entered / "teambench_1_1.json")
    rate = entry.runs[entry.runs.condition == "full"]["pass"].mean()
    assert (float(row["Pass rate"]), row["Pass rate n"]) == (pytest.approx(rate), "6")
    for file in paper.glob("*.csv"):
        cells = [cell for row in rows(file) for cell in row.values()]
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


def test_markdown_holds_no_markup_of_a_name(paper):
    assert "&lt;script&gt;" in (paper / "teambench_ranking.md").read_text()
    text = (paper / "teambench_incomplete.md").read_text()
    assert r"a\_b%&amp; \$\\frac\$ {x}\|\[y\]" in text
    assert "errors: [" in text


def test_the_task_distribution_counts_each_task_once(paper):
    total = rows(paper / "teambench_task_distribution.csv")[-1]
    assert list(total.values()) == ["All", "2", "2", "1", "1", "6"]


def test_a_copied_output_folder_gives_tables_and_plots(leaderboard, here):
    Team(NAMES[2]).sweep(2).write(here / "outputs")
    assert leaderboard("tables").code == 0
    pictures = sorted((here / "tables").glob("*.png"))
    assert {path.stem.split("_")[-1] for path in pictures} == {"map", "conditions", "cost"}
    assert all(path.with_suffix(".pdf").read_bytes().startswith(b"%PDF") for path in pictures)


def test_a_name_in_a_plot_is_no_formula(here):
    bar = Bar(r"$\nocommand{$", Estimate(0.5, 0.4, 0.6, 3))
    plots.save(Bars("x", bar.label, "", [(Label(bar.label), [bar])]), here / "x")
    assert (here / "x.png").stat().st_size > 1000
