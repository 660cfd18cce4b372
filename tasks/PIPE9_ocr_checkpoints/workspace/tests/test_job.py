from pathlib import Path

import pytest

from ocr import job, manifest
from ocr.index import Index
from ocr.state import State
from ocr.text import tidy

TEXT = (Path(__file__).parents[1] / "manifest.csv").read_text()
PAGES = manifest.parse(TEXT)


class FakeEngine:
    version = "1"

    def read(self, page):
        return "Cattle mar-\nket" if page.number == 3 else "Advertisements"


@pytest.fixture
def index():
    return Index(":memory:")


def test_a_whole_run_makes_every_page_searchable(index, tmp_path):
    report = job.run(PAGES, FakeEngine(), index, State(tmp_path))
    assert report.finished
    assert index.stored() == set(report.read) == {page.id for page in PAGES}
    assert index.search("cattle market") == ["«year»-01-06/3", "«year»-01-13/3"]


def test_nothing_is_stored_before_a_flush(index):
    index.add("x/1", "text", "1")
    assert index.stored() == set()


def test_old_type_is_modernised():
    assert tidy("The ﬁrſt\nſeſſion\n\n\nEnds") == "The first session\nEnds"


def test_a_page_listed_twice_is_refused():
    with pytest.raises(ValueError):
        manifest.parse(TEXT + TEXT.splitlines()[-1])


def test_state_outlives_its_object(tmp_path):
    State(tmp_path).save("note", "kept")
    assert State(tmp_path).load("note") == "kept"


def test_page_10_comes_after_page_9():
    pages = manifest.parse("issue,page,scan\nx,10,b.tif\nx,9,a.tif\n")
    assert [page.number for page in pages] == [9, 10]
