from tides.archive import Archive
from tides.coverage import coverage
from tides.disk import MemoryDisk


def test_days_are_counted_by_condition():
    texts = ["0,5,9,\n", "0,5,,\n", "0,5,9,\n10,6,,\n", "0,5\n"]
    disk = MemoryDisk({f"days/pier/2001-03-0{n}.csv": text for n, text in enumerate(texts, 1)})
    counts = coverage(Archive(disk))["pier", 2001]
    assert counts == {"complete": 1, "without levels": 1, "partial": 1, "unreadable": 1}
