import json

import pytest

from shunt.__main__ import main
from shunt.apply import apply_release
from shunt.journal import JournalError
from shunt.rollback import roll_back


def test_a_simple_release_is_rolled_back(journal, estate, manifest):
    apply_release(journal, estate, manifest)
    assert roll_back(journal, estate, "r1")["complete"]
    assert estate.read("config", "displays.lines") == 4
    assert estate.read("deploy", "displays") == 7


def test_an_unknown_release_is_an_error(journal, estate):
    with pytest.raises(JournalError):
        roll_back(journal, estate, "r0")


def test_the_commands_work_on_a_folder(tmp_path, capsys, estate, manifest):
    (tmp_path / "estate.json").write_text(json.dumps(estate.document))
    (tmp_path / "r1.json").write_text(json.dumps(manifest))
    folder = f"--dir={tmp_path}"
    assert main(["apply", str(tmp_path / "r1.json"), folder]) == 0
    assert main(["history", "r1", folder]) == 0
    assert "4 -> 6  (live: 6)" in capsys.readouterr().out
    assert main(["rollback", "r1", folder]) == 0
    assert json.loads((tmp_path / "estate.json").read_text()) == estate.document
