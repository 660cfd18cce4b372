import json
from pathlib import Path

import pytest

from cabinet.drawer import Drawer
from cabinet.label import label
from catalogue.store import Catalogue
from exchange.sync import pull, push

EXAMPLE = json.loads(Path("catalogue/example.json").read_text())


@pytest.fixture
def catalogue():
    return Catalogue([EXAMPLE])


def test_a_pulled_sheet_can_be_found_and_labelled(catalogue):
    drawer = Drawer(pull(catalogue))
    [barcode] = drawer.search("carex quarry")
    assert "Carex flava" in label(drawer.open(barcode))


def test_a_sheet_from_another_herbarium_is_refused(catalogue):
    assert push(catalogue, [{"barcode": "X1"}], "guest", "2026-05-01").refused == ["X1"]


def test_looking_at_a_sheet_makes_no_revision(catalogue):
    drawer = Drawer(pull(catalogue))
    drawer.open(EXAMPLE["id"])
    push(catalogue, drawer.outgoing(), "guest", "2026-05-01")
    assert catalogue.revision(EXAMPLE["id"]) == 1


def test_a_corrected_note_is_saved(catalogue):
    drawer = Drawer(pull(catalogue))
    drawer.open(EXAMPLE["id"])["notes"] = "Wet flush above the quarry."
    push(catalogue, drawer.outgoing(), "guest", "2026-05-01")
    assert catalogue.get(EXAMPLE["id"])["remarks"] == "Wet flush above the quarry."
