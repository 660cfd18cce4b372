import csv
import re
import subprocess

import pytest

from leaderboard import load
from leaderboard.cli import main
from leaderboard.paper import plots
from leaderboard.paper.latex import document, escape, latex
from leaderboard.views.cells import Bar, Bars, Estimate, Label, Table
from tests.leaderboard.support import NAMES, program, published
from tests.leaderboard.synthetic import Team


@pytest.fixture(scope="module")
def paper(tmp_path_factory, entered):
    out = tmp_path_factory.mktemp("paper")
    assert main(["tables", str(entered), "--all", "--no-plots", "--out", str(out)]) == 0
    return out


def rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_the_latex_compiles(paper):
    assert r"\input{study_teambench.tex}" in (paper / "all_tables.tex").read_text()
    command = [program("pdflatex"), "-halt-on-error", "-no-shell-escape", "all_tables.tex"]
    done = subprocess.run(command, cwd=paper, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout[-2000:]
    assert b"Missing character" not in (paper / "all_tables.log").read_bytes()


def test_a_long_and_wide_table_keeps_every_row_within_the_page(here):
    cells = [[f"row{n}", *[Estimate(0.5, 0.4, 0.6, 3)] * 14] for n in range(100)]
    text = latex(Table("big", "Big", "", ["Name", *["A long heading"] * 14], cells))
    assert re.findall(r"row(\d+)", text) == list(map(str, range(100)))
    (here / "big.tex").write_text(text)
    (here / "all.tex").write_text(document(["big"]))
    command = [program("pdflatex"), "-halt-on-error", "-no-shell-escape", "all.tex"]
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout[-2000:]
    assert not re.search(rb"Overfull|too large", done.stdout)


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
    assert leaderboard("tables", "--all").code == 0
    pictures = sorted((here / "tables").glob("team*.png"))
    assert {path.stem.split("_")[-1] for path in pictures} == {"map", "conditions", "cost"}
    assert all(path.with_suffix(".pdf").read_bytes().startswith(b"%PDF") for path in pictures)


def test_by_default_it_writes_one_table_and_the_plots_of_what_varies(leaderboard, here, table_runs):
    done = leaderboard("tables", table_runs)
    assert "--all adds" in done.out
    plots = [f"study_dpbench_{y}_by_condition" for y in ("deadlock_rate", "worst_fed_rate")]
    assert {path.name for path in (here / "tables").iterdir()} == {
        "all_tables.tex",
        *(f"study_dpbench.{suffix}" for suffix in ("tex", "md", "csv")),
        *(f"{stem}.{suffix}" for stem in plots for suffix in ("pdf", "png", "csv")),
    }
    found = rows(here / "tables/study_dpbench.csv")
    assert [row["Deadlock"] for row in found if row["model"] == "ordered (scripted)"] == ["0.0"] * 3


def test_a_table_that_a_paper_may_still_input_is_named_once_it_is_stale(leaderboard, here):
    Team().sweep(2).write(here / "outputs")
    assert "not written again" not in leaderboard("tables", "--all", "--no-plots").err
    assert "such as team_alpha_by_category.tex. --all" in leaderboard("tables", "--no-plots").err


def test_the_originals_summary_gives_its_table_beside_a_study(leaderboard, here):
    Team().sweep(2).write(here / "outputs")
    leaderboard("tables", "outputs", published("ablation_summary.json"), "--no-plots")
    assert "0.744" in (here / "tables/published1_teamwork.md").read_text()
    assert "alpha" in (here / "tables/study_teambench.md").read_text()


def test_a_name_in_a_plot_is_no_formula(here):
    bar = Bar(r"$\nocommand{$", Estimate(0.5, 0.4, 0.6, 3))
    plots.save(Bars("x", bar.label, "", [(Label(bar.label), [bar])]), here / "x")
    assert (here / "x.png").stat().st_size > 1000
