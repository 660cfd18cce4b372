from types import SimpleNamespace as Fake

import pytest

from traps.media import Full, Offline, Unreadable
from traps.offload import offload


class Rig:
    """A card with a, b and c, of which b is in trouble."""

    def __init__(self, on_read=None, on_write=None, garbled=False):
        self.on_read, self.on_write, self.garbled = on_read, on_write, garbled
        self.stored, self.erased, self.pauses, self.unmounts = {}, [], [], []
        self.writes = 0

    def read(self, name):
        if name == "b" and self.on_read:
            raise self.on_read
        return name.encode()

    def write(self, name, data):
        self.writes += name == "b"
        if name == "b" and self.on_write:
            raise self.on_write
        self.stored[name] = b"?" if name == "b" and self.garbled else data

    def run(self):
        card = Fake(names=lambda: list("abc"), read=self.read, erase=self.erased.append)
        card.mount, card.unmount = lambda: None, lambda: self.unmounts.append(1)
        archive = Fake(write=self.write, read=self.stored.get, remove=self.stored.pop)
        archive.rename = lambda name, to: self.stored.update({to: self.stored.pop(name)})
        offload(card, archive, self.pauses.append)
        return self


def test_an_offline_archive_is_tried_again():
    rig = Rig(on_write=Offline()).run()
    assert (rig.writes, len(rig.pauses)) == («tries», «tries - 1»)


def test_an_unreadable_file():
    assert sorted(Rig(on_read=Unreadable("b", b"x")).run().stored) == «{"skip": ["a", "c"], "stop": ["a"], "salvage": ["a", "b.partial", "c"]}[unreadable]|json»


def test_a_bad_copy():
    rig = Rig(garbled=True).run()
    assert (rig.writes, sorted(rig.stored)) == («2 if bad_copy == "write_again" else 1», «(["a", "b.bad", "c"] if bad_copy == "set_aside" else ["a", "c"])|json»)


def test_a_full_archive():
    assert sorted(Rig(on_write=Full()).run().stored) == «{"stop": ["a"], "try_the_rest": ["a", "c"], "roll_back": []}[full]|json»


def test_erasing_after_trouble():
    assert sorted(Rig(on_write=Offline()).run().erased) == «{"copied": ["a", "c"], "nothing": [], "before_trouble": ["a"]}[erasing]|json»


def test_a_crash_still_unmounts():
    rig = Rig(on_write=RuntimeError())
    with pytest.raises(RuntimeError):
        rig.run()
    assert (rig.unmounts, rig.erased) == ([1], [])
