from vault.store import Store
from vault.withdrawal import withdraw


def test_only_that_speaker_is_withdrawn():
    store, copies = Store(), {}
    store.put("open/a.wav", b"A", {"speaker": "Ena Kerr", "sha256": "aa"})
    store.put("open/b.wav", b"B", {"speaker": "Tom Kerr", "sha256": "bb"})
    assert withdraw(store, "Ena Kerr", copies.__setitem__).digests == ("aa",)
    assert (copies, store.list().names) == ({"open/a.wav": b"A"}, ["open/b.wav"])
