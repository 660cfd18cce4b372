from cavelog.keypad import submit
from cavelog.logbook import Logbook
from cavelog.roster import read_roster


def handset():
    return Logbook("advance", read_roster("name,role,depth\nadvance,searcher,80"), lambda: 500)


def test_a_condition_may_be_cut_short():
    book = handset()
    assert submit(book, "!c1 str Cannot bear weight") == "logged as advance:1"
    assert book.casualties() == [("C1", "stretcher")]


def test_only_a_shown_entry_can_be_answered():
    assert submit(handset(), "@surface:3 Yes").startswith("not logged")
