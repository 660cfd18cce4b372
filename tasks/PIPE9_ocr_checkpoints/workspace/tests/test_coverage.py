from ocr.coverage import by_year, notice
from ocr.manifest import Page

PAGES = [Page(issue, number, "") for issue in ("«year»-01-06", "«year»-01-13") for number in (1, 2)]


def test_only_issues_that_are_begun_have_holes():
    [year] = by_year(PAGES, {"«year»-01-06/1"})
    assert year == {"year": "«year»", "percent": 25, "holes": ["«year»-01-06/2"]}


def test_a_whole_year_needs_no_film():
    assert list(notice(PAGES, {page.id for page in PAGES})) == ["«year»: 100% searchable"]


def test_years_are_reported_apart():
    pages = [*PAGES, Page("«year + 1»-01-05", 1, "")]
    assert [year["percent"] for year in by_year(pages, {"«year + 1»-01-05/1"})] == [0, 100]
