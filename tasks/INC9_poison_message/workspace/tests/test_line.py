import sqlite3
from unittest.mock import Mock

import pytest

from sheetline.errors import QueueError, Unreadable
from sheetline.handler import SheetHandler
from sheetline.intake import take_in
from sheetline.queue import Queue
from sheetline.worker import Worker

EXPORT = """cover,barcode,image
,H0000001,stray.tif
Carex 12,,cover.tif
,H0000002,a.tif
,H0000003,b.tif
"""


@pytest.fixture
def queue():
    return Queue(sqlite3.connect(":memory:"))


def test_an_export_goes_through_in_order(queue):
    assert take_in(queue, EXPORT, 0) == [2]
    seen = []
    worker = Worker(queue, seen.append)
    assert [worker.step(0) for _ in range(3)] == [True, True, False]
    assert [sheet["image"] for sheet in seen] == ["a.tif", "b.tif"]
    assert queue.counts() == {"done": 2}


def test_only_the_dead_are_revived(queue):
    with pytest.raises(QueueError):
        queue.revive(queue.put("Carex 12", "{}", 0), 0)


def test_a_label_is_published():
    portal = Mock(**{"publish.return_value": 201})
    names = Mock(accepted_name={"Carex vulpina": "Carex otrubae"}.get)
    SheetHandler(lambda _: "Carex vulpina, ditch, 1904", names, portal)({"barcode": "H1", "image": "a"})
    record, _ = portal.publish.call_args.args
    assert (record["species"], record["year"]) == ("Carex otrubae", 1904)


def test_a_blank_label_is_unreadable():
    with pytest.raises(Unreadable):
        SheetHandler(lambda _: " ", Mock(), Mock())({"barcode": "H1", "image": "a"})


def test_the_queue_survives_a_restart(tmp_path):
    Queue(sqlite3.connect(tmp_path / "queue.db")).put("Carex 12", '{"image": "a.tif"}', 0)
    seen = []
    queue = Queue(sqlite3.connect(tmp_path / "queue.db"))
    assert Worker(queue, seen.append).step(0)
    assert seen == [{"image": "a.tif"}]
