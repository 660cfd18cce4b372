from xml.etree.ElementTree import fromstring

from snow import sweep
from snow.feed import feed
from snow.journal import Journal
from snow.patrol import obey


def test_the_feed_shows_grooming_as_closed(hill):
    slope = fromstring(feed(hill.site.pages)).find(".//slope[@id='sawmill']")
    assert (slope.text, slope.get("state")) == ("Sawmill", "closed")


def test_a_checked_run_is_no_longer_overdue(hill):
    assert sweep.overdue(hill.runs, hill.now)[0] == "cornice"
    obey(hill.runs, "check cornice", "«patroller»", hill.now)
    assert "cornice" not in sweep.overdue(hill.runs, hill.now + 60)


def test_thin_cover_is_listed(hill):
    obey(hill.runs, "depth meadow 20", "«patroller»", hill.now)
    assert sweep.thin_cover(hill.runs) == ["meadow"]


def test_the_closing_sweep_is_shared_by_distance(hill):
    shares = sweep.closing_sweep(hill.runs, ["north", "south"])
    assert shares == {"north": ["ridge", "cornice"], "south": ["meadow", "woodcut"]}


def test_the_journal_knows_who_closed_a_run(hill):
    journal = Journal(hill.runs, lambda: hill.now)
    obey(hill.runs, "close ridge", "«patroller»", hill.now)
    assert journal.status_at("ridge", hill.now - 1) is None
    assert journal.status_at("ridge", hill.now) == ("closed", "«patroller»")
