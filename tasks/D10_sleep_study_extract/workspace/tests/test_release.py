from datetime import date

import pytest

from extract import profile, register, release

EXTRACT = {"people": [{"person": "a"}], "visits": [{"person": "a", "ahi": 15, "note": "=1+1"}]}


def test_notes_stay_text_in_a_spreadsheet(study, tmp_path):
    release.write(EXTRACT, study, tmp_path / "out")
    assert "'=1+1" in (tmp_path / "out/visits.csv").read_text()


def test_a_release_is_not_written_over(study, tmp_path):
    with pytest.raises(FileExistsError):
        release.write(EXTRACT, study, tmp_path)


def test_an_altered_file_is_noticed(study, tmp_path):
    release.write(EXTRACT, study, tmp_path / "out")
    (tmp_path / "out/people.csv").write_text("person\n")
    assert release.altered_files(tmp_path / "out") == ["people.csv"]


def test_the_cover_letter_grades_apnoea():
    assert "apnoea moderate: 1 visits" in profile.describe(EXTRACT)


def test_old_releases_fall_due(study, tmp_path):
    path = tmp_path / "register.jsonl"
    register.record(path, study, {"files": {}}, date(2022, 1, 1))
    assert register.due_for_destruction(path, date(2024, 1, 1)) == []
    assert register.due_for_destruction(path, date(2025, 6, 1)) == [study.id]
