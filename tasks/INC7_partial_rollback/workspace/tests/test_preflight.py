import pytest

from shunt.preflight import remarks


def test_a_plain_release_needs_no_remark_and_is_not_applied(estate, manifest):
    assert list(remarks(estate, manifest)) == []
    assert estate.read("deploy", "displays") == 7


@pytest.mark.parametrize(
    ("build", "remark"),
    [
        (7, "changes nothing"),
        (None, "stops displays"),
        (9, "would fail: build 9 of displays is not available"),
    ],
)
def test_an_odd_deploy_is_pointed_out(estate, manifest, build, remark):
    manifest["steps"][1]["after"] = build
    assert list(remarks(estate, manifest)) == [(2, remark)]


def test_a_key_that_is_set_twice_is_pointed_out(estate, manifest):
    manifest["steps"].append(manifest["steps"][0] | {"after": 5})
    assert list(remarks(estate, manifest)) == [(3, "sets displays.lines a second time")]
