format_version: 1
label: model-labelled
seed: 2
rules:
  tries: 2
  unreadable: stop
  bad_copy: set_aside
  full: stop
  erasing: nothing
executable: []
patch:
  tests/test_offload.py: |
    from itertools import product

    import pytest

    from traps.media import Full, MediaError, Offline, Unreadable
    from traps.offload import offload

    NAMES = ["m.jpg", "z.jpg", "a.jpg"]
    FATES = ["ok", "blip", "offline", "unreadable", "bad", "short", "full", "blip full", "blip bad"]


    def data(name):
        return name.encode() * 9


    class Rig:
        def __init__(rig, fates, crash=None):
            log, files = rig.log, rig.files = [], {}
            fate = dict(zip(NAMES, fates))

            def note(*call):
                log.append(call)
                if crash and call == crash[0]:
                    raise crash[1]

            class Card:
                def mount(self):
                    note("mount")

                def unmount(self):
                    note("unmount")

                def names(self):
                    note("names")
                    return list(fate)

                def read(self, name):
                    note("read", name)
                    if fate[name] == "unreadable":
                        raise Unreadable(name, b"part")
                    return data(name)

                def erase(self, name):
                    note("erase", name)

            class Archive:
                def write(self, name, data):
                    note("write", name)
                    f = fate[name]
                    if f == "offline" or "blip" in f and log.count(("write", name)) == 1:
                        raise Offline(name)
                    if "full" in f:
                        raise Full(name)
                    files[name] = data[:-1] + b"!" if "bad" in f else data[:-1] if f == "short" else data

                def read(self, name):
                    note("verify", name)
                    if name not in files:
                        raise FileNotFoundError(name)
                    return files[name]

                def rename(self, name, to):
                    note("rename", name)
                    files[to] = files.pop(name)

                def remove(self, name):
                    del files[name]

            rig.run = lambda: offload(Card(), Archive(), lambda seconds: note("pause"))

        def calls(self, *verbs):
            return [call for call in self.log if call[0] in verbs]


    def test_every_mix_of_failures():
        for fates in [(), *product(FATES, repeat=3)]:
            rig = Rig(fates)
            report = rig.run()
            copied, failed, left, calls, reads, files, stop = [], [], [], [], [], set(), False
            for name, f in zip(NAMES, fates):
                if stop:
                    left.append(name)
                    continue
                reads.append(("read", name))
                (copied if f in ("ok", "blip") else failed).append(name)
                stop = f == "unreadable" or "full" in f
                if f != "unreadable":
                    calls.append(("write", name))
                if "blip" in f or f == "offline":
                    calls += [("pause",), ("write", name)]
                if "bad" in f or f == "short":
                    files.add(name + ".bad")
            assert (report.copied, report.failed, report.left) == (copied, failed, left), fates
            assert rig.calls("write", "pause") == calls
            assert list(dict.fromkeys(rig.calls("read"))) == reads
            assert all(rig.log.count(("read", n)) <= 1 for n, f in zip(NAMES, fates) if f == "unreadable")
            assert set(rig.files) == files | set(copied)
            assert all(rig.files[n] == data(n) for n in copied)
            erased = rig.calls("erase")
            assert sorted(n for _, n in erased) == ([] if failed else sorted(copied))
            assert rig.log[0] == ("mount",)
            assert rig.log[-len(erased) - 1 :] == [*erased, ("unmount",)]
            assert len(rig.calls("mount", "unmount")) == 2


    def test_other_exceptions_pass():
        spots = [("names",), ("pause",), ("rename", "z.jpg"), *product(("read", "write", "verify"), NAMES)]
        for spot, kind in product(spots, (RuntimeError, OSError, MediaError, KeyboardInterrupt)):
            error = kind("boom")
            rig = Rig(["ok", {"pause": "blip", "rename": "bad"}.get(spot[0], "ok"), "ok"], (spot, error))
            with pytest.raises(kind) as caught:
                rig.run()
            assert caught.value is error
            assert rig.log.count(spot) == 1
            assert rig.calls("erase", "unmount") == [("unmount",)] == rig.log[-1:]
