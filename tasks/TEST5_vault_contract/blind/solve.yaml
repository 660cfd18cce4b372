format_version: 1
label: model-labelled
seed: 2
rules:
  case: distinct
  second_put: refuse
  order: natural
  prefix: folder_only
  move: suffix
executable: []
patch:
  tests/test_contract.py: |
    import pytest
    from vault.store import Store
    from vault.types import Item, Missing, Taken


    def filled(names):
        s = Store()
        for n in names:
            s.put(n, n.encode(), {"k": n})
        return s


    def walk(s, prefix="", limit=100, between=None):
        names, cursor = [], None
        for _ in range(400):
            page = s.list(prefix, limit, cursor)
            assert len(page.names) <= limit
            names += page.names
            if page.cursor is None:
                assert between or cursor is None or page.names
                return names
            cursor = page.cursor
            if between:
                between(list(page.names))
        pytest.fail("endless listing")


    def test_empty_and_separate():
        filled(["a"])
        page = Store().list()
        assert not page.names and page.cursor is None


    @pytest.mark.parametrize("data", [b"", b" \x00\xff\r\n", bytes(range(256)) * 300])
    def test_round_trip(data):
        s, tags = Store(), {"Key": " Val ", "e": ""}
        s.put("A/b-1.~", data, tags)
        want = Item("A/b-1.~", data, dict(tags))
        tags["x"] = "y"
        assert s.get("A/b-1.~") == want
        s.get("A/b-1.~").tags["z"] = "y"
        assert s.get("A/b-1.~") == want


    def test_missing():
        s = filled(["a", "d/x", "gone"])
        s.delete("gone")
        for n in ("A", "b", "d", "gone"):
            for op in (s.get, s.delete, lambda n: s.move(n, "z"), lambda n: s.move(n, "a"), lambda n: s.move(n, n)):
                with pytest.raises(Missing):
                    op(n)
        assert walk(s) == ["a", "d/x"]
        s.put("gone", b"2", {})
        assert s.get("gone") == Item("gone", b"2", {})


    def test_case():
        s = filled(["k/a", "K/a", "k/A"])
        assert walk(s, limit=1) == ["K/a", "k/A", "k/a"]
        assert walk(s, "K") == ["K/a"]
        assert s.get("k/A").data == b"k/A"
        assert s.move("k/a", "K/A") == "K/A"
        s.delete("k/A")
        assert walk(s) == ["K/A", "K/a"]


    @pytest.mark.parametrize("data,tags", [(b"new", {"n": "1"}), (b"a", {"k": "a"}), (b"a", {})])
    def test_taken(data, tags):
        s = filled(["a"])
        with pytest.raises(Taken):
            s.put("a", data, tags)
        assert s.get("a") == Item("a", b"a", {"k": "a"})
        assert walk(s) == ["a"]


    @pytest.mark.parametrize("names", [
        ["B", "Z", "a", "b", "t2", "t9", "t10", "t100", "u1x9", "u1x10", "u2x1", "~"],
        ["2/a", "10/a", "a-b", "a.b", "a/b", "aB", "ab", "a~"],
    ])
    def test_order(names):
        s = filled(names[1::2] + names[::-1][1::2])
        for limit in range(1, 14):
            assert walk(s, limit=limit) == names


    def test_many():
        names = [f"t{n}" for n in range(205)]
        s = filled(names[::-1])
        assert len(s.list().names) <= 100
        assert walk(s) == walk(s, limit=150) == names


    def test_prefix():
        s = filled(["a/kerr/z", "kerr", "kerr/a", "kerr/b", "kerr/x/b", "kerr/y", "kerr/z/c", "kerry/c", "k.rr/q"])
        for limit in (1, 2, 3, 100):
            assert walk(s, "kerr", limit) == ["kerr/a", "kerr/b", "kerr/y"]
        assert walk(s, "kerr/x") == ["kerr/x/b"]
        assert walk(s, "k.rr") == ["k.rr/q"]
        assert walk(s, "ker") == walk(s, "kerr/a") == walk(s, "a") == []
        assert len(walk(s)) == 9


    @pytest.mark.parametrize("which", [slice(0, 1), slice(-1, None), slice(None), None])
    @pytest.mark.parametrize("prefix", ["", "f"])
    def test_deleting_between_pages(which, prefix):
        names = [f"f/t{n}" for n in range(5, 19)]
        s, kept = filled(names), list(names)

        def between(page):
            later = [n for n in kept if page and names.index(n) > names.index(page[-1])][:1]
            for n in page[which] if which else later:
                if n in kept:
                    s.delete(n)
                    kept.remove(n)

        seen = walk(s, prefix, 3, between)
        assert [n for n in seen if n in kept] == kept


    def test_move():
        s = filled(["a", "b", "c", "d", "e", "t.wav", "t.wav~3"])
        for old, to, new in [("a", "n/a", "n/a"), ("b", "t.wav", "t.wav~1"), ("c", "t.wav", "t.wav~2"), ("d", "t.wav", "t.wav~4")]:
            assert s.move(old, to) == new
            assert s.get(new) == Item(new, old.encode(), {"k": old})
            with pytest.raises(Missing):
                s.get(old)
        s.delete("t.wav~1")
        assert s.move("e", "t.wav") == "t.wav~1"
        assert s.move("t.wav", "t.wav") == "t.wav"
        assert s.get("t.wav") == Item("t.wav", b"t.wav", {"k": "t.wav"})
        assert walk(s) == ["n/a", "t.wav", "t.wav~1", "t.wav~2", "t.wav~3", "t.wav~4"]
