import json

from imagegate.__main__ import main


def run(tmp_path, text, *options):
    path = tmp_path / "Dockerfile"
    path.write_text(text)
    return main([*options, str(path)])


def test_a_clean_file_prints_nothing(tmp_path, capsys):
    assert run(tmp_path, f"FROM debian:12.5.0@sha256:{'0' * 64}\nUSER 20000\n") == 0
    assert capsys.readouterr().out == ""


def test_findings_can_be_json(tmp_path, capsys):
    assert run(tmp_path, "FROM debian\n", "--json") == 1
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["code"] for line in lines] == ["BASE", "USER"]


def test_a_missing_file_is_an_error(tmp_path):
    assert main([str(tmp_path / "absent")]) == 2
