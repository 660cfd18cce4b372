"""One's own report, and what the public site of the same runs says and leaves out."""

import json
import re
import shlex
import shutil
from html import unescape
from pathlib import Path

import pytest

from leaderboard.cli import main
from runner import cli
from tests.leaderboard.support import RELEASE, overflows
from tests.leaderboard.synthetic import Team
from tests.support.server import Server, failure

LEADERBOARD_WORDS = ("incomplete", "unranked", "self-reported", "board 1", "do not compare")
DETAIL, ERROR = "total: got '<b>3</b>', expected 4", "no credit for <b>org-123</b>"
PROMPT = "Plan {{ 7 * 7 }} <b>steps</b>.\nThen stop."


def limited(limit):
    """Only the full team sends messages, and it fails task 0 under the lowest limit."""
    team = Team(protocol=f"{limit or 0:064d}")
    for task in range(2):
        result = team.add(task, met=7 if (task, limit) == (0, 900) else 8).result
        limits = dict.fromkeys(team.models, limit)
        result["config"]["team"] = result["config"]["team"] | {"message_limit": limits}
        result["details"]["score"]["checks"][7]["detail"] = DETAIL
        result["details"]["failure_modes"] = result["details"]["score"]["failure_modes"]
    return team


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    outputs = folder / "my outputs"
    for limit in (10000, None, 900):
        limited(limit).write(outputs)
    for result in outputs.glob("*/*/result.json"):
        result.with_name("transcript.html").write_text(f"<title>{result.parent.name}</title>")
    common = ["tracking=false", f"output_dir='{outputs}'", "episodes=2", "max_timesteps=3"]
    with Server(lambda call: "ACTION: WAIT" if call.number < 3 else failure(400, ERROR)) as server:
        cli.run([*common, "model=random", "philosophers=5,3,10"])
        cli.run([*common, *server.model, "philosophers=3"])
    for command, out in (("report", "report"), ("build", "public")):
        assert main([command, str(outputs), "--out", str(folder / "deep" / out)]) == 0
        shutil.move(folder / "deep" / out, folder / out)  # Links must outlast a move.
    return folder


def everything_in(site):
    return " ".join(path.read_text() for path in site.rglob("*") if path.suffix in (".html", ".js"))


def test_it_opens_with_plots_of_what_varies_and_one_table(study, page):
    page.goto((study / "report/index.html").as_uri())
    assert page.locator(".varies dd").all_inner_texts() == [
        "900, 10000, no limit",
        "openai/served, random (scripted)",
        "3, 5, 10",
    ]
    assert page.locator(".card h3").all_inner_texts() == [
        *("Pass rate by team.message_limit", "Partial score by team.message_limit", "Results"),
        *("Worst-fed rate by philosophers", "Deadlock by philosophers", "Results"),
    ]
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 300)")
    first = page.locator("[data-name=study_teambench] tbody tr").first
    assert first.inner_text().split()[:4] == ["alpha", "full", "900", "50.0%"]
    first.get_by_role("link").click()
    assert page.locator("h1").inner_text() == "alpha [team.message_limit=900]"


def test_a_plots_command_gives_the_same_numbers(study, here):
    index = (study / "report/index.html").read_text()
    numbers, command = re.search(r'href="([^"]*\.csv)".*?<pre>(.*?)</pre>', index).groups()
    assert main(shlex.split(unescape(command))[3:]) == 0
    assert (here / "fig.csv").read_text() == (study / "report" / numbers).read_text()


def test_settings_are_in_numeric_order(study, page):
    page.goto((study / "report/teambench.html").as_uri())
    names = page.locator("[data-name=results] td.name").all_inner_texts()
    assert names == [f"alpha [team.message_limit={n}]" for n in (900, 10000, "no limit")]
    page.goto((study / "report/dpbench.html").as_uri())
    chips = page.locator(".chips a").all_inner_texts()
    assert [chip.split()[0] for chip in chips] == ["sim3nc", "sim5nc", "sim10nc"]


def test_only_the_public_site_has_the_leaderboards_words(study):
    report, public = (everything_in(study / site).lower() for site in ("report", "public"))
    assert [words for words in LEADERBOARD_WORDS if words in report] == []
    assert [words for words in LEADERBOARD_WORDS if words not in public] == []
    assert "1 run in error" in (study / "report/dpbench.html").read_text()


def test_every_page_fits_wide_and_narrow_and_its_links_lead_somewhere(study, page):
    site = study / "report"
    files = {path.as_uri() for path in site.rglob("*")}
    for path in (*site.glob("*.html"), *site.glob("entries/*")):
        page.goto(path.as_uri())
        for width in (1280, 360):
            page.set_viewport_size({"width": width, "height": 800})
            assert not overflows(page), (path.name, width)
        assert set(page.evaluate("[...document.links].map(a => a.href.split('#')[0])")) <= files


def test_a_failed_run_opens_with_its_failed_checks_and_its_transcript(study, page):
    page.goto((study / "report/index.html").as_uri())
    page.get_by_role("link", name="alpha full team.message_limit=900 seed 0").click()
    assert page.locator("#why li").inner_text() == f"rule_7_holds\n{DETAIL}"
    assert page.locator(".card h3").first.inner_text() == "Why it failed"
    assert page.locator("#entry").inner_text() == "← alpha [team.message_limit=900]"
    folder = Path(page.locator("#why small").inner_text())
    assert not json.loads((folder / "result.json").read_text())["details"]["score"]["pass"]
    page.get_by_role("link", name="Open the transcript").click()
    page.wait_for_url("**/transcripts/*")
    assert page.title() == folder.name


def test_a_run_in_error_opens_with_the_providers_error(study, page):
    page.goto((study / "report/index.html").as_uri())
    page.get_by_role("link", name="openai/served sim_nc philosophers=3 seed 0").click()
    assert ERROR in page.locator("#why pre").inner_text()
    page.get_by_role("button", name="Go to the transcript").click()
    assert page.locator(".event pre").all_inner_texts() == ["ACTION: WAIT"] * 3


def test_the_public_site_holds_no_path_and_no_error_even_over_a_report(study, here, page):
    private = (study.name, "org-123", "expected 4")
    shutil.copytree(study / "report", here / "site")
    assert all(text in everything_in(here / "site") for text in private)
    assert main(["build", str(study / "my outputs")]) == 0
    assert [text for text in private if text in everything_in(here / "site")] == []
    assert not [*here.glob("site/**/*.svg"), *here.glob("site/runs/transcripts")]
    [entry] = (path for path in here.glob("site/entries/alpha*") if "=900" in path.read_text())
    page.goto(entry.as_uri())
    page.locator(".map a", has_text="88").click()
    assert page.locator("#why li").inner_text().strip() == "rule_7_holds"


def test_a_custom_team_shows_its_definition_as_text(leaderboard, here, page):
    team = Team()
    result = team.add(0).result
    role = {"prompt": PROMPT, "reads": ["spec", "brief"], "writes": [], "tools": ["read"]}
    result["condition"], result["provenance"]["roles"] = "mine", {"planner": role | {"turns": 3}}
    leaderboard("report", team.write(here / "outputs"))
    leaderboard("build", "outputs", "--out", "public")
    for path in (here / "site/index.html", *here.glob("public/entries/*")):
        page.goto(path.as_uri())
        shown = page.locator("[data-name=definition]").text_content()
        for text in ("mine (custom)", "planner → executor → verifier", "spec, brief", PROMPT):
            assert text in shown


def test_the_releases_runs_open_and_the_flagged_ones_are_listed(leaderboard, here):
    assert leaderboard("report", RELEASE / "outputs").code == 0
    assert "Flagged: " in (here / "site/index.html").read_text()
    assert "unranked" not in everything_in(here / "site").lower()
