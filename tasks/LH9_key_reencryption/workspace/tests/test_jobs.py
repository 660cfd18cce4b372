from vault import backups, health, retention
from vault.casebook import KEEP_DAYS
from vault.offices import sync_all


def test_a_deleted_note_is_recovered_from_the_newest_backup(book, store):
    note = book.write("C-104", "Text", today=10)
    taken = [backups.take(store, 11), backups.take(store, 12)]
    store.delete(note)
    assert backups.recover(store, taken, note) == 12
    assert book.read(note) == "Text"


def test_monthly_backups_are_kept_for_a_year(store):
    assert [backups.take(store, day).expires for day in (29, 30)] == [43, 395]


def test_a_client_is_cleared_out_only_when_all_notes_have_run_out(book, store):
    book.write("C-104", "Old", today=0)
    book.write("C-104", "Newer", today=400)
    book.write("C-230", "Old", today=0)
    assert retention.clear_out(store, {"C-104", "C-230"}, today=KEEP_DAYS + 1) == [3]


def test_the_report_names_an_office_without_the_key(book, ring, store, offices):
    book.write("C-104", "Text", today=10)
    offices[1].online = False
    assert sync_all(offices, ring) == ["«offices[1]»"]
    assert health.report(ring, store, offices) == [
        "key 1 (active): 1 notes",
        "«offices[1]» cannot open 1 notes",
    ]
