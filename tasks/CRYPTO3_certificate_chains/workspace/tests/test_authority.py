import pytest
from world import END, START, World

from metrology.signing import Signer, verifies


def test_a_list_is_signed_by_its_issuer_alone():
    world = World()
    published = world.lab.publish_list(END)
    assert published.is_signed_by(world.lab_certificate.key)
    assert not published.is_signed_by(world.anchor.key)


def test_the_first_withdrawal_stands():
    lab = World().lab
    lab.withdraw(100, START, "tampered")
    lab.withdraw(100, END, "replaced")
    assert [entry.reason for entry in lab.publish_list(END).entries] == ["tampered"]


def test_a_certificate_cannot_run_backwards():
    with pytest.raises(ValueError):
        World().lab.issue("bridge", Signer().public_key, END, START, ["north"])


def test_a_signature_is_for_one_kind_of_document():
    signer = Signer()
    fields = {"number": 1, "signature": signer.sign("ticket", {"number": 1})}
    assert verifies(signer.public_key, "ticket", fields)
    assert not verifies(signer.public_key, "list", fields)
