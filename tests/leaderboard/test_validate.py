import copy
import json
import os
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leaderboard import LeaderboardError, reading
from leaderboard.checking import check
from leaderboard.loading import read_submission
from tests.leaderboard.support import edited
from tests.support.sweeps import finish, start


@pytest.fixture
def team(entered):
    return entered / "teambench_1_1.json"


@pytest.fixture
def table(entered):
    return entered / "dpbench_ordered.json"


def setting(path, value):
    def change(document):
        *outer, last = path
        for key in outer:
            document = document[key]
        document[last] = value

    return change


def file_at(path, **more):
    return setting(["runs", 2, "work", "files"], {path: {"text": ""}, **more})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            setting(["runs", 3, "score", "partial_score"], 0.99),
            "runs[3].score.partial_score is 0.99",
        ),
        (setting(["runs", 3, "score", "pass"], "yes"), "runs[3].score.pass must be boolean"),
        (setting(["runs", 1, "usage", "turns"], float("nan")), "runs[1].usage.turns is NaN"),
        (setting(["runs", 1, "seed"], "holdout-0"), "runs[1].seed must be integer"),
        (setting(["runs", 1, "task"], "../x"), "runs[1].task must match"),
        (setting(["runs", 1, "status"], "error"), "runs[1] must"),
        (setting(["aggregates", "full", "pass_rate"], 0.99), "aggregates.full.pass_rate is 0.99"),
        (setting(["aggregates", "full"], {}), "aggregates.full.pass_rate is"),
        (setting(["format_version"], 3), "Upgrade coordbench"),
        (setting(["record"], {"regraded": {}}), "must not contain {'record'}"),
        (setting(["models", "planner", "base_url"], "x"), "must not contain {'base_url'}"),
        (setting(["models", "planner", "_target_"], "x"), "must not contain {'_target_'}"),
        (lambda d: d["runs"].append(d["runs"][4]), "runs[90] is a duplicate of runs[4]"),
        (lambda d: d["runs"].append(d["runs"][4] | {"id": "0" * 32}), "duplicate of runs[4]"),
        (lambda d: d["runs"].pop(), "aggregates.overall.runs is 90"),
        (file_at("../up"), 'runs[2].work has the path "../up"'),
        (file_at("/etc/x"), "leaves the workspace"),
        (file_at("out/x", out={"link": "/tmp"}), "leaves the workspace"),
    ],
)
def test_an_edited_team_submission_is_refused_at_its_place(
    leaderboard, here, team, change, message
):
    done = leaderboard("validate", edited(team, here / "x.json", change))
    assert done.code == 2
    assert message in done.err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (setting(["runs", 0, "metrics", "deadlock_rate"], 0.5), "runs[0].metrics.deadlock_rate"),
        (setting(["runs", 0, "episodes", 1, "decisions"], "L"), "episodes[1] is no whole game"),
        (setting(["runs", 0, "table_seed"], 5), "runs[0].table_seed is 5"),
        (lambda d: d["runs"][0]["episodes"].pop(), "runs[0].planned_episodes is 20"),
    ],
)
def test_an_edited_table_submission_is_refused(leaderboard, here, table, change, message):
    assert message in leaderboard("validate", edited(table, here / "x.json", change)).err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{\n"a": 1,,}', "broken JSON at line 2, column 8"),
        (b"", "broken JSON at line 1"),
        (b"[]", "no JSON object"),
        (b'{"a": "\xff"}', "byte 7 is not UTF-8"),
        (b'{"a": [1e999]}', "a[0] is 1e999"),
        (b'{"a": {"b": 1, "b": 2}}', 'a has the key "b" twice'),
        (b'{"a": ' + b"9" * 9000 + b"}", "no finite number"),
        (b"[" * 33 + b"]" * 33, "more than 32 levels"),
        (b"[" * 100_000, "more than 32 levels"),
        (b"[]" * 10_000_001, "more than 10,000,000 brackets"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_json_is_refused_at_its_place(leaderboard, here, content, message):
    (here / "x.json").write_bytes(content)
    assert message in leaderboard("validate", "x.json").err


def test_a_huge_file_is_refused_unread(leaderboard, here):
    with (here / "x.json").open("wb") as file:
        file.truncate(reading.MAX_BYTES + 1)
    assert "the limit is 256" in leaderboard("validate", "x.json").err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_layout_changes_no_digest(here, team, encoding):
    text = json.dumps(json.loads(team.read_text()), indent=4, sort_keys=True, ensure_ascii=False)
    text = text.replace("\n", "\r\n").replace('"seed": 1,', '"seed": 1.0,')
    (here / "x.json").write_bytes(text.encode(encoding))
    assert read_submission(here / "x.json").entry.digest == read_submission(team).entry.digest


def test_a_name_prints_in_an_ascii_locale(entered):
    file, ascii_only = entered / "teambench_a_b_frac_x_y_e.json", {"PYTHONIOENCODING": "ascii"}
    done = finish(start("validate", file, module="leaderboard", env=os.environ | ascii_only))
    assert (done.code, done.err) == (0, "")
    assert "\\xe9\\u540d" in done.out


def test_printed_commands_hold_no_word_of_the_model_or_the_file_as_code(leaderboard, here, team):
    title = setting(["agent", "title"], "'; echo $(id)\n  echo x\x1b[2J")
    path = edited(team, here / "my $(id) 'file.json", title)
    out = leaderboard("validate", path).out
    steps = [shlex.split(line) for line in out.splitlines() if line.startswith("  ")]
    assert [step[0] for step in steps] == ["git", "cp", "git", "git", "git"]
    assert steps[1][1] == str(path)
    assert steps[1][2].startswith("shared/submissions/teambench_echo_id_echo_x_2J_")
    assert "\x1b" not in out


@pytest.mark.parametrize("name", ["teambench_a_b_frac_x_y_e.json", "dpbench_openai_served.json"])
def test_no_damage_gives_a_traceback(entered, name):
    whole = json.loads((entered / name).read_text())
    values = st.sampled_from([None, -1, 0, 10**30, 0.5, True, "", "x", "full", [], {}, [[]]])

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.data())
    def damage(data):
        inner = document = copy.deepcopy(whole)
        while inner and isinstance(inner, dict | list) and (inner is document or data.draw(deeper)):
            outer = inner
            key = data.draw(
                st.sampled_from(list(outer if type(outer) is dict else range(len(outer))))
            )
            inner = outer[key]
        outer[key] = data.draw(values)
        try:
            assert check(document, "x").digest
        except LeaderboardError as error:
            refusals.append(str(error))

    deeper, refusals = st.sampled_from([True, True, True, False]), []
    damage()
    assert len(refusals) > 30
    assert all(text.startswith("x: ") for text in refusals)
