from datetime import date

from watch import history
from watch.triage import Finding


def week(**severities):
    due = date(2025, 3, 20)
    return {"hall": [Finding(n, "lib", "1.0.0", s, None, due) for n, s in severities.items()]}


def test_everything_is_new_in_the_first_week(tmp_path):
    changes = history.update(tmp_path / "seen.json", week(A="low"))
    assert changes.lines() == ["New: A in lib 1.0.0 on hall"]


def test_only_changes_are_told_later(tmp_path):
    history.update(tmp_path / "seen.json", week(A="low", B="high", C="low"))
    changes = history.update(tmp_path / "seen.json", week(A="high", B="medium"))
    assert changes.lines() == ["Worse: A in lib 1.0.0 on hall", "Gone: C in lib 1.0.0 on hall"]


def test_a_quiet_week_has_no_changes(tmp_path):
    history.update(tmp_path / "seen.json", week(A="low"))
    changes = history.update(tmp_path / "seen.json", week(A="low"))
    assert changes.lines() == []
