import json
import shutil

import pytest

from leaderboard.cli import main
from leaderboard.loading import read_submission
from leaderboard.records import add_to_record
from tests.leaderboard.support import NAMES, edited, overflows, published

STAMP = {"date": "2026-01-01", "coordbench": "0.1.0"}


@pytest.fixture(scope="module")
def site(tmp_path_factory, entered):
    out = tmp_path_factory.mktemp("site")
    assert main(["build", str(entered), "--out", str(out)]) == 0
    return out


def test_every_page_fits_wide_and_narrow_and_its_links_lead_somewhere(site, page):
    pages = sorted(site.rglob("*.html"))
    assert len(pages) == 4 + 8
    targets = {path.as_uri() for path in pages}
    for path in pages:
        page.goto(path.as_uri())
        for width in (1280, 360):
            page.set_viewport_size({"width": width, "height": 800})
            assert not overflows(page), (path.name, width)
        assert set(page.evaluate("[...document.links].map(a => a.href.split('#')[0])")) <= targets
        assert page.locator("body script, body img").count() == 0


def test_rankings_sort_and_names_stay_text(site, page):
    page.goto((site / "teambench.html").as_uri())
    ranking = page.locator("[data-name=ranking]")
    assert ranking.locator("td.name").all_inner_texts()[0] == NAMES[0]
    for expected in (NAMES[0], NAMES[1]):
        ranking.get_by_role("button", name="Pass rate").click()
        assert ranking.locator("td.name").all_inner_texts()[0] == expected
    assert "reference (scripted)" in page.locator("[data-name=yardsticks]").inner_text()
    assert NAMES[2] in page.locator("[data-name=incomplete]").inner_text()


def test_a_bar_is_as_long_as_its_figure(site, page):
    page.goto((site / "teambench.html").as_uri())
    chart = page.locator("[data-name=conditions]")
    track, bar = (chart.locator(part).first.bounding_box() for part in (".track", ".track b"))
    stated = float(chart.locator(".value").first.inner_text().split("%")[0])
    assert 100 * bar["width"] / track["width"] == pytest.approx(stated, abs=0.5)


def test_the_map_leads_down_to_a_transcript(site, page):
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto((site / "teambench.html").as_uri())
    page.locator("td.name a").first.click()
    page.locator(".map tr:has(td)").first.locator("td a").last.click()
    failed = page.locator("#picker dd").last.locator(".fail").first.inner_text()
    assert page.locator("#run h3").first.inner_text() == failed.replace("✗", "Full team,")
    assert "Round each total down" in page.locator("[data-what=message]").first.inner_text()
    assert page.locator("#entry").inner_text().endswith(NAMES[0])
    assert not overflows(page)


def test_a_table_transcript_shows_a_models_markup_as_text(site, page):
    page.goto((site / "dpbench.html").as_uri())
    assert "gpt-5.2 (published)" in page.locator("[data-name=deadlock]").inner_text()
    assert "unreliable" in page.locator("td.name", has_text="openai/served").inner_text()
    page.get_by_role("link", name="openai/served").first.click()
    page.locator("[data-name=transcripts] a").click()
    page.get_by_role("button", name="episode 19").click()
    assert "says: <img src=x" in page.locator("#run pre").inner_text()


def test_report_computes_the_published_figures_from_the_scores(leaderboard, here):
    def forget_conclusions(summary):
        summary.update(aggregate={}, findings={})
        for row in summary["per_task"]:
            del row["tni"]

    summary = edited(published("ablation_summary.json"), here / "s.json", forget_conclusions)
    out = leaderboard("report", summary, "--out", "site").out
    [page] = (here / "site/entries").iterdir()
    for text in (out, page.read_text()):
        for expected in ("0.744", "37 of 155", "43.9%", "0.093†", "not meaningful", "(published)"):
            assert expected in text


def test_a_level_belongs_to_the_exact_submission_that_was_verified(leaderboard, here, entered):
    (here / "in").mkdir()
    file = edited(entered / "teambench_1_1.json", here / "in/x.json", lambda _: None)
    add_to_record(here / "records", read_submission(file).entry, regraded=STAMP)

    def is_regraded():
        assert leaderboard("build", "in", "--records", "records").code == 0
        return "Regraded" in (here / "site/teambench.html").read_text()

    assert is_regraded()
    edited(file, file, lambda document: document["agent"].update(title="famous"))
    assert not is_regraded()
    assert len(list((here / "site/entries").iterdir())) == 1
    shutil.move(here / "records", here / "in")
    assert "a submitter could write" in leaderboard("build", "in", "--records", "in/records").err


def test_a_bad_submission_leaves_the_site_as_it_was(leaderboard, here, entered):
    (here / "in").mkdir()
    (here / "in/README.md").touch()
    assert leaderboard("build", "in").code == 0
    (here / "in/x.json").symlink_to(entered / "teambench_1_1.json")
    assert "is a link" in leaderboard("build", "in").err
    (here / "in/x.json").unlink()
    (here / "in/x.json").write_text(json.dumps({"format_version": 1}))
    assert leaderboard("build", "in").code == 2
    assert "No entry yet" in (here / "site/index.html").read_text()


def test_a_folder_of_the_users_own_is_not_replaced(leaderboard, here, entered):
    (here / "runs").mkdir()
    assert "would be replaced" in leaderboard("build", entered, "--out", ".").err
