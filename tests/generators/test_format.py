import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generators.blind import load_solve, save_solve
from generators.errors import TaskError
from generators.primitives import NamePool, ValuePool
from generators.registry import get_generator, get_info, list_generators, list_tasks
from generators.rules import Rules
from generators.sandbox import File
from generators.scaffold import start_task
from tests.generators.support import TASK_ID, load_task, make_task

CODE = 'f"{{x}} <%s> <{y}>" [[ ${#a[@]} ]] `${z}` printf("{%d}") LIKE \'%@%\' {# #}\n'


def test_other_languages_and_binary_files_need_no_escaping(tmp_path):
    task = load_task(tmp_path, {"workspace/a.txt": CODE, "workspace/b.bin": b"\xff\xab\r\n"})
    files = task.generate(0).workspace_files
    assert (files["a.txt"], files["b.bin"]) == (CODE, b"\xff\xab\r\n")


def test_minus_sign_is_not_whitespace_control(tmp_path):
    assert load_task(tmp_path, {"brief.md": "x «-1»"}).generate(0).brief_md == "x -1"


@pytest.mark.parametrize("name", ["brief.md", "workspace/a.py"])
@pytest.mark.parametrize("use", ["«part_kilo»", "«part_kilo|json»", "«part_kilo|py»"])
def test_brief_and_workspace_cannot_use_a_hidden_rule(tmp_path, name, use):
    with pytest.raises(TaskError, match=f"{name}:2: .*part_kilo.*no hidden parameter"):
        load_task(tmp_path, {name: f"\n{use}"}).generate(0)


def test_names_are_drawn_and_a_shebang_makes_a_file_executable(tmp_path):
    task = load_task(tmp_path / "suite", {"workspace/«shop»/run.tmpl": "#!/bin/sh\n"})
    instance = task.generate(0)
    task.write_to_disk(instance, workspace_dir=tmp_path / "w", reports_dir=tmp_path / "r")
    assert os.access(tmp_path / "w" / instance.visible["shop"] / "run", os.X_OK)
    assert json.loads((tmp_path / "r/expected.json").read_text()) == instance.rules


def test_solution_can_delete_a_file(tmp_path):
    instance = load_task(tmp_path, {"workspace/old": "x", "solution/old.delete": ""}).generate(0)
    assert "old" in instance.workspace_tree()
    assert list(instance.solved_tree()) == ["shipping.py"]


def test_long_seed_works_and_does_not_show(tmp_path):
    task = load_task(tmp_path)
    assert task.generate(10**5000).content_digest != task.generate(10**5000 + 1).content_digest
    assert "98765432109876543210" not in repr(task.generate(98765432109876543210))


def test_digests_tell_a_changed_grader_from_a_changed_task(tmp_path):
    plain = load_task(tmp_path / "a").generate(0)
    regraded = load_task(tmp_path / "b", edits=[("checks.py", "499", "498")]).generate(0)
    reworded = load_task(tmp_path / "c", {"brief.md": "Other."}).generate(0)
    assert plain.content_digest == regraded.content_digest != reworded.content_digest
    assert plain.grader_digest != regraded.grader_digest


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(2, 5), min_size=6, max_size=12), st.integers(), st.integers(1, 9))
def test_guesses_share_at_most_a_third_of_the_rules(sizes, seed, k):
    rules = Rules("S1_x", {f"r{i}": range(size) for i, size in enumerate(sizes)})
    drawn, twin = rules.draw(seed), rules.draw(seed, k)
    assert twin != rules.conventional
    for guess in (twin, rules.conventional):
        assert len(drawn.items() & guess.items()) <= len(sizes) / 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (None, "needs RULES"),
        ({"a": "xy"}, "two or more"),
        ({"a": [1, 1]}, "twice"),
        ({"a": [{1}, {2}]}, "JSON"),
        ({"a": [0, 1], "b": [0, 1], "c": [0, 1]}, "only 4 draws"),
    ],
)
def test_unusable_rules_are_refused(options, message):
    with pytest.raises(TaskError, match=message):
        Rules("S1_x", options)


def test_tasks_are_listed_from_folders_by_number_and_category(tmp_path):
    for task_id in ("SEC10_b", "SEC2_a", "D1_c"):
        start_task(task_id, tmp_path)
    assert list_generators(tmp_path) == ["D1_c", "SEC2_a", "SEC10_b"]
    for name in ("D", "data", "Data engineering"):
        assert [task.task_id for task in list_tasks(tmp_path, category=name)] == ["D1_c"]


@pytest.mark.parametrize("wanted", ["S1_hiden_spec", "s1_hidden", "../tasks/S1_hidden_spec"])
def test_unknown_id_suggests_the_nearest(wanted):
    with pytest.raises(KeyError, match="Did you mean S1_hidden_spec"):
        get_generator(wanted)


def test_listing_does_not_import_jinja():
    code = "import sys, generators.registry as r; r.get_info('S1_hidden_spec'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "generators.info" in modules
    assert "jinja2" not in modules


def test_bom_and_crlf_change_nothing(tmp_path):
    plain = load_task(tmp_path / "a").generate(0)
    for path in make_task(tmp_path / "b").rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert get_generator(TASK_ID, tmp_path / "b").generate(0) == plain


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("easy", "simple", "`difficulty` must be"),
        ("SWE", "SEC", "`category` must be SWE"),
        ("900", "true", "`time_limit_sec` must be"),
        ("tags", "tag", "add `tags`; remove `tag`"),
        ("[python]", "[python", "line 7, is not YAML"),
    ],
)
def test_faulty_task_yaml_names_the_key(tmp_path, old, new, message):
    make_task(tmp_path, edits=[("task.yaml", old, new)])
    with pytest.raises(TaskError, match=message):
        get_info(TASK_ID, tmp_path)


def test_blind_solve_comes_back_byte_for_byte(tmp_path):
    task = load_task(tmp_path)
    tree = {"a": File(b""), "b": File("é \r\n\tx\x85\n\n".encode(), True), "no": File(b" x\ny")}
    save_solve(task.generate(7), tree | {"a.out": File(b"\0"), "__pycache__/c": File(b"c")})
    solve = load_solve(task)
    assert (solve.instance, solve.tree) == (task.generate(7), tree)


def test_pools_repeat_with_their_seed():
    names = NamePool(3, count=5).get(10)
    assert len(set(names)) == 5
    assert names[:5] == names[5:] == NamePool(3, count=5).get(5)
    assert set(ValuePool(3, low=1, high=3).get(60)) == {1, 2, 3}


def test_interface_is_rendered_and_makes_no_stored_run_play_or_grade_again(tmp_path):
    plain = load_task(tmp_path / "a").generate(0)
    named = load_task(tmp_path / "b", {"interface.md": "For «shop»."}).generate(0)
    assert (plain.interface_md, named.interface_md) == (None, f"For {named.visible['shop']}.")
    assert plain.content_digest == named.content_digest
    assert plain.grader_digest == named.grader_digest
