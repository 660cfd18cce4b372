from imagegate.survey import survey


def test_findings_are_counted_by_group(tmp_path):
    for folder, text in {"ice/model": "FROM debian", "ice/plots": "RUN true"}.items():
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "Dockerfile").write_text(text)
    assert survey(tmp_path) == {"ice": {"files": 2, "unreadable": 1, "BASE": 1, "USER": 1}}
