import pytest

from gate.bom import BomError, Product
from gate.expressions import ExpressionError, options
from gate.notices import leaflet
from gate.verdicts import review


def product(*components):
    entries = [{"version": "1.0.0"} | component for component in components]
    return Product.from_json({"name": "Test", "target": "app", "needs": ["a"], "components": entries})


def test_brackets_group_alternatives():
    assert options("(MIT OR ISC) AND Zlib") == [["MIT", "Zlib"], ["ISC", "Zlib"]]


@pytest.mark.parametrize("text", ["", "MIT OR", "(MIT", "MIT ISC"])
def test_a_broken_expression_is_refused(text):
    with pytest.raises(ExpressionError):
        options(text)


def test_what_a_component_needs_is_judged_too():
    top = {"name": "a", "declared": "MIT", "needs": ["b"]}
    below = {"name": "b", "declared": "GPL-3.0-only"}
    assert review(product(top, below)) == {"a": "allow", "b": "block"}


def test_an_unlisted_dependency_is_an_error():
    with pytest.raises(BomError):
        review(product({"name": "a", "declared": "MIT", "needs": ["ghost"]}))


def test_the_leaflet_owns_up_to_changes():
    assert "changed by us" in leaflet(product({"name": "a", "declared": "MIT", "modified": True}))
