from datetime import date
from pathlib import Path

import pytest

from books import journal, references, reminders, report, statement
from books.ledger import Ledger, LedgerError, read_ledger
from books.money import cents, euros
from books.reconcile import Allocation, Result, reconcile

DATA = Path(__file__).parents[1] / "data"
DECEMBER = (DATA / "statements/2025-12.sta").read_text()
LEDGER = read_ledger(DATA)
TODAY = date(2026, 1, 31)


@pytest.mark.parametrize(("text", "amount"), [("12,5", 1250), ("7,", 700), ("0.07", 7), ("3", 300)])
def test_amounts_are_read(text, amount):
    assert cents(text) == amount


def test_negative_amounts_are_printed():
    assert euros(-5) == "-0.05"


def test_check_digits_catch_a_wrong_digit():
    reference = references.make(1234)
    assert references.is_valid(reference)
    assert not references.is_valid(reference[:-1] + "5")


def test_a_reference_is_found_in_any_case():
    assert references.find("hut «references[0]|lower», thanks") == "«references[0]»"


def test_a_statement_gives_its_lines():
    assert [line.kind for line in statement.parse(DECEMBER)] == ["credit", "credit", "debit", "credit"]


def test_a_statement_must_add_up():
    with pytest.raises(statement.StatementError):
        statement.parse(DECEMBER.replace("904,50", "904,51"))


def test_a_due_needs_a_member():
    with pytest.raises(LedgerError):
        Ledger([], list(LEDGER.dues.values()))


def test_an_exact_payment_closes_its_due():
    result = reconcile(LEDGER, statement.parse(DECEMBER)[:1], TODAY)
    assert result.allocations == [Allocation("B101", "D1", 5400)]
    assert "D1" not in result.open


def test_debts_are_aged_from_their_billing():
    totals = report.aged(LEDGER, Result(open={"D1": 100, "D6": 20}), TODAY)
    assert list(totals.values()) == [0, 20, 100]


def test_negative_suspense_is_posted_the_other_way_round():
    [posting] = journal.postings(Result(suspense={"B9": -300}))
    assert posting == (journal.SUSPENSE, journal.BANK, 300, "B9")


def test_only_members_with_overdue_bills_get_a_letter():
    [letter] = reminders.letters(LEDGER, Result(open={"D2": 150}), TODAY)
    assert letter.startswith("Dear «people[2]»,")
