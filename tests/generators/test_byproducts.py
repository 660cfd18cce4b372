import pytest

from generators.byproducts import without_byproducts
from generators.sandbox import File, Link

WORK = {"app.py": File(b"print(1)\n"), "env/prod.ini": File(b""), "pip/ours.py": File(b"")}
GIT = {".git/HEAD": File(b"ref: refs/heads/main\n"), "lib/.git/config": File(b"")}
MODULES = {"node_modules/left-pad/index.js": File(b""), "node_modules/.cache/a": File(b"")}


def skeleton(folder):
    return {
        f"{folder}/pyvenv.cfg": File(b"home = /usr/bin\n"),
        f"{folder}/bin/python": Link("/usr/bin/python3"),
        f"{folder}/bin/activate": File(f"VIRTUAL_ENV={folder}\n".encode()),
        f"{folder}/lib/python3.11/site-packages/ours.py": File(b""),
    }


def venv(folder):
    installers = ("pip", "pip-23.0.1.dist-info", "setuptools", "pkg_resources")
    paths = (f"{folder}/lib/python3.11/site-packages/{name}/a" for name in installers)
    return skeleton(folder) | dict.fromkeys(paths, File(b""))


@pytest.mark.parametrize(
    "left",
    [*map(venv, [".venv", "venv", "env/py3", "my sandbox", ".tox/py311"]), GIT, MODULES],
    ids=lambda left: next(iter(left)),
)
def test_byproduct_leaves_no_trace(left):
    assert without_byproducts(WORK | left, {}, ["The spec."]) == WORK


def test_notes_and_ignore_files_keep_nothing():
    work = dict.fromkeys(["README.md", ".gitignore"], File(b"git .venv pip node_modules"))
    assert without_byproducts(work | venv(".venv") | GIT | MODULES, {}, []) == work


@pytest.mark.parametrize(
    ("user", "used"),
    [
        (File(b"VENV := .venv\n\t$(VENV)/bin/python app.py"), skeleton(".venv")),
        (Link(".venv/bin/python"), skeleton(".venv")),
        (File(b".venv/bin/pip install ."), venv(".venv")),
        (File(b"require('left-pad')"), MODULES),
        (File(b"git describe"), GIT),
    ],
)
def test_what_the_work_uses_stays(user, used):
    work = WORK | {"run": user}
    assert without_byproducts(work | venv(".venv") | GIT | MODULES, {}, []) == work | used


def test_what_the_task_asks_for_stays():
    assert without_byproducts(GIT | venv("venv"), {}, ["Put it under Git."]) == GIT


def test_what_the_task_gave_stays_with_all_that_was_added_to_it():
    tree = {".git/HEAD": File(b"changed"), ".git/hooks/pre-commit": File(b"added")}
    assert without_byproducts(tree, {".git/HEAD": File(b"given")}, []) == tree


@pytest.mark.parametrize("marker", ["pyvenv.cfg", "env/pyvenv.cfg"])
def test_a_marker_hides_no_change_in_a_folder_of_the_task(marker):
    tree = WORK | {marker: File(b""), "env/prod.ini": File(b"changed"), "env/new": File(b"")}
    assert without_byproducts(tree, WORK, []) == tree
