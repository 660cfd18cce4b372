«% if "refuse" in (second_put, move) %»
import pytest

«% endif %»
from vault.store import Store
from vault.types import Item«", Taken" if "refuse" in (second_put, move) else ""»


def holding(*names):
    store = Store()
    for name in names:
        store.put(name, name.encode(), {"of": name})
    return store


def test_tags_are_copied():
    store = holding("a")
    store.get("a").tags.clear()
    assert store.get("a").tags == {"of": "a"}


def test_case():
«% if case == "distinct" %»
    store = holding("Ab", "aB")
    store.delete("aB")
    assert store.list().names == ["Ab"]
«% else %»
    store = holding("Ab")
    assert store.list().names == ["«"ab" if case == "folded" else "Ab"»"]
    store.delete("aB")
    assert store.list().names == []
«% endif %»


def test_second_put():
    store = holding("a")
«% if second_put == "refuse" %»
    with pytest.raises(Taken):
        store.put("a", b"new", {"x": "y"})
    assert store.get("a") == Item("a", b"a", {"of": "a"})
«% else %»
    store.put("a", b"new", {"x": "y"})
    assert store.get("a") == Item("a", b"new", {"x": "y"«', "of": "a"' if second_put == "merge_tags" else ""»})
«% endif %»


def test_order():
    assert holding("u", "t9", "t10").list().names == «{"by_name": ["t10", "t9", "u"], "oldest_first": ["u", "t9", "t10"], "natural": ["t9", "t10", "u"]}[order]|json»


def test_prefix():
    names = ["kerr/a", "kerr/x/b", "kerry/c"]
    assert holding(*names).list("kerr").names == names[:«{"characters": 3, "folder_tree": 2, "folder_only": 1}[prefix]»]


def test_delete_between_pages():
    store = holding("a", "b", "c", "d")
    first = store.list(limit=2)
    store.delete("a")
    assert store.list(limit=2, cursor=first.cursor).names == ["c", "d"]


def test_move_onto_a_taken_name():
    store = holding("a", "b")
«% if move == "refuse" %»
    with pytest.raises(Taken):
        store.move("a", "b")
«% else %»
    assert store.move("a", "b") == "«"b" if move == "overwrite" else "b~1"»"
«% endif %»
    assert store.get("b").data == b"«"a" if move == "overwrite" else "b"»"
