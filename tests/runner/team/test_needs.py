"""What a task in the original's format is read to need."""

import pytest

from generators.errors import TaskError
from generators.lists import with_lists_read
from generators.sandbox import File
from runner.sandbox import Software
from runner.team.tasks.needs import Needs, missed_in, package_names


def needs(grader="", spec="", **files):
    workspace = {
        name.replace("_DIR_", "/") + ".py" * ("." not in name): File(text.encode())
        for name, text in files.items()
    }
    return Needs({"grade.sh": File(grader.encode())}, workspace, [spec])


def installed(*args, **files):
    return package_names(needs(*args, **files).added_to(Software()))


@pytest.mark.parametrize(
    ("grader", "packages"),
    [
        ("pip install -q flask 'Tabulate>=0.9' pytest 2>/dev/null || true", "flask tabulate"),
        ("true || python3 -m pip install --target lib \\\r\n toml # and more", "toml"),
        ('python3 -c "import jwt, json" 2>/dev/null', "pyjwt"),
        ("python3 - <<EOF\ntry:\n    from PIL.Image import open\nexcept: pass\nEOF", "pillow"),
        ("pytest --timeout=30 --cov=app", "pytest-cov pytest-timeout"),
        ("curl -s localhost", "curl"),
        ("# pip install toml\ngrep 'pip install gunicorn' Dockerfile", ""),
        ("pip install -e . -i https://x.test/simple ./a b.whl git+https://x.test/c $D", ""),
        ('python3 -c "import some_strangers_name"', ""),
    ],
)
def test_grader_gets_what_it_installs_and_what_we_know_it_to_use(grader, packages):
    assert installed(grader) == packages.split()


def test_workspace_and_spec_name_only_packages_that_we_know():
    files = {"app": "import flask, corp_utils", "requirements.txt": "requests==1.0\nlegacy-thing"}
    assert installed(spec="Move to `httpx`.", **files) == ["flask", "httpx", "requests"]


def test_requirements_that_the_grader_installs_keep_their_versions():
    task = needs('pip install -r "$WORKSPACE/a.txt"', **{"a.txt": "\ufeffflask<2\r\ntoml==0.10.2"})
    assert task.added_to(Software()).requirements == ("flask<2", "toml==0.10.2")


def test_tasks_with_the_same_needs_share_an_image():
    one, other = needs("pip install 'Flask>=2'"), needs(app="from flask import Flask")
    assert one.added_to(Software()) == other.added_to(Software()) != Software()


def test_local_module_is_never_taken_for_a_package():
    assert installed("pip install redis", redis_DIR_client="", app="import redis") == []
    assert installed('python3 -c "import jwt"', "Write `jwt.py` yourself.") == []
    inside_a_package = {"app_DIR___init__": "", "app_DIR_requests": "import requests"}
    assert installed(spec="100 requests/s", **inside_a_package) == ["requests"]


def test_users_own_image_is_not_changed_but_is_checked():
    task = needs(app="import flask")
    assert (task.added_to(Software("mine")), task.modules) == (Software("mine"), ["flask"])


def test_only_what_the_team_is_not_to_supply_is_lacking():
    app = "import given\ntry:\n    import faster\nexcept ImportError:\n    pass"
    task = needs("run('protoc')", "Write store.py.", app=app)
    missed = [f"module {name}" for name in ("given", "faster", "store", "app", "winreg", "other")]
    missed += ["command protoc", "command convert"]
    assert task.lacking(missed, is_untouched=True) == ["convert", "given", "other", "protoc"]
    assert task.lacking(missed, is_untouched=False) == ["given", "protoc"]


def test_copy_of_a_known_package_that_the_checks_do_not_find_is_lacking():
    task = needs(redis_DIR_client="", app="")
    assert task.lacking(["module redis", "module app"], is_untouched=True) == ["redis"]


def test_part_of_a_project_and_a_placeholder_are_told_from_a_task():
    code = "from .errors import E\nfrom lib.util import f\nfrom lib.new import g\nimport os.path"
    task = needs('cd "$1"', "Add lib/new.py.", lib_DIR_core=code)
    assert (task.absent_parts, task.reads_the_work) == ([".errors", "lib.util"], True)
    assert not needs('# $1 is the workspace\necho {} > "$2/score.json"').reads_the_work


def test_folder_beside_the_workspace_is_told_from_one_in_it():
    code = 'Path(__file__).parent.parent / "{}" / "rows.csv"'
    files = {"a": code.format("tables"), "b": code.format("reports"), "t_DIR_c": code.format("src")}
    assert needs(**files).outside_folders == ["tables"]


def test_grader_gets_the_snapshot_that_no_script_has_made():
    task = needs('diff "$1/.app.py.orig" src/app.py; cat "$1/.other.orig"', src_DIR_app="given")
    assert task.snapshots == {".app.py.orig": File(b"given")}


def test_run_missed_only_what_was_added_since_and_its_commands_asked_for():
    told = ["No module named 'jwt'", "No module named 'typo'", "ls: /shared/reports: No such file"]
    added = {"pyjwt", "flask", "/shared/reports", "/workspace"}
    assert missed_in(added, told) == ["/shared/reports", "pyjwt"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\ufeffB2_y\r\n\r\na1_x  # again\r\nB2_y"),
        ("a.json", '["B2_y", "A1_x"]'),
        ("a.JSON", '{"runs": [{"task_id": "b2_y"}, {"task_id": "A1_x"}]}'),
    ],
)
def test_list_of_tasks_is_read_as_people_save_it(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    listed = with_lists_read([str(tmp_path / name), "C3_z"], ["A1_x", "B2_y"])
    assert listed == (["B2_y", "A1_x", "C3_z"], [])


@pytest.mark.parametrize(
    ("text", "cause"), [("{", "cannot be read"), ("{}", "is no list"), ('["Z"]', "lists no task")]
)
def test_file_that_lists_no_task_is_refused(tmp_path, text, cause):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(TaskError, match=cause):
        with_lists_read([str(tmp_path / "a.json")], ["A1_x"])
