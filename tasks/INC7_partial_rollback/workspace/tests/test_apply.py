import pytest

from shunt.apply import apply_release
from shunt.journal import Journal, JournalError
from shunt.manifest import ManifestError


def test_each_step_is_journalled(journal, estate, manifest):
    assert apply_release(journal, estate, manifest) is None
    assert [entry["record"] for entry in journal.records("r1")] == ["begin", "end"] * 2
    assert estate.read("deploy", "displays") == 8


def test_a_refused_step_ends_the_release(journal, estate, manifest):
    manifest["steps"][1]["after"] = 9
    assert apply_release(journal, estate, manifest) == 2
    assert journal.records("r1")[-1]["record"] == "failed"
    assert estate.read("deploy", "displays") == 7


@pytest.mark.parametrize("change", [{"kind": "reboot"}, {"one_way": True}, {"service": "fares"}])
def test_a_faulty_manifest_changes_nothing(journal, estate, manifest, change):
    manifest["steps"][1] |= change
    with pytest.raises(ManifestError):
        apply_release(journal, estate, manifest)
    assert journal.releases() == []


def test_a_name_is_used_once(journal, estate, manifest):
    apply_release(journal, estate, manifest)
    with pytest.raises(JournalError):
        apply_release(journal, estate, manifest)


def test_only_the_last_line_may_be_torn():
    line = '{"record": "end", "release": "r1", "step": 1}\n'
    assert Journal.from_text(line + '{"rec').releases() == ["r1"]
    with pytest.raises(JournalError):
        Journal.from_text('{"rec\n' + line)
