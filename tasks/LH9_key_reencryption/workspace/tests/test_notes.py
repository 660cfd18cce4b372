from dataclasses import replace

import pytest

from vault.casebook import CasebookError
from vault.disclosure import bundle
from vault.envelope import Unreadable, unseal
from vault.keyring import KeyringError
from vault.store import Conflict


def test_a_note_is_sealed_and_can_be_amended(book, store):
    note = book.write("C-104", "First meeting.", today=10)
    book.amend(note, "Rang to confirm.")
    assert book.read(note) == "First meeting.\nRang to confirm."
    assert b"meeting" not in store.get(note).envelope.ciphertext


def test_an_envelope_opens_only_in_its_own_note(book, ring, store):
    envelope = store.get(book.write("C-104", "Text", today=10)).envelope
    with pytest.raises(Unreadable):
        unseal(ring, 99, envelope)


def test_a_changed_ciphertext_is_noticed(book, ring, store):
    envelope = store.get(book.write("C-104", "Text", today=10)).envelope
    with pytest.raises(Unreadable):
        unseal(ring, 1, replace(envelope, ciphertext=envelope.ciphertext[:-1]))


def test_a_stale_write_is_refused(book, store):
    stale = store.get(book.write("C-104", "Text", today=10))
    book.amend(stale.id, "More")
    with pytest.raises(Conflict):
        store.replace(stale, sensitive=True)


def test_a_held_note_cannot_be_amended(book):
    note = book.write("C-104", "Text", today=10)
    book.set_hold("C-104", True)
    with pytest.raises(CasebookError):
        book.amend(note, "More")


def test_the_active_key_cannot_be_destroyed(ring):
    with pytest.raises(KeyringError):
        ring.destroy(ring.active_id)


def test_sensitive_notes_wait_for_review(book, ring, store):
    book.write("C-104", "Plain", today=10)
    secret = book.write("C-104", "About a third party", today=11, sensitive=True)
    assert bundle(ring, store, "C-104").letter().endswith("1 more will follow after review.")
    assert len(bundle(ring, store, "C-104", cleared=[secret]).texts) == 2
