import pytest

from generators.errors import TaskError
from generators.info import read_yaml


def chain(link, length):
    links = (f"a{n + 1}: &a{n + 1} {link.replace('*', f'*a{n}')}\n" for n in range(length))
    return "a0: &a0 {x: y}\n" + "".join(links)


BEYOND = {
    "aliases": (chain("[*, *, *]", 25), "10,000 values"),
    "merges": (chain("{<<: [*, *, *]}", 14), "10,000 values"),
    "long text, repeated": (f"a: &a {'x' * 9999}\nb: [{'*a, ' * 999}]", "2,000,000 characters"),
    "nesting": ("a: " + "[" * 99 + "]" * 99, "32 levels"),
    "nesting by aliases": (chain("[*]", 40), "32 levels"),
    "a list in itself": ("a: &a [*a]", "32 levels"),
    "size": ("#" * 2_000_001, "2,000,000 bytes"),
}


@pytest.fixture
def read(tmp_path):
    def run(text):
        (tmp_path / "task.yaml").write_text(text)
        return read_yaml(tmp_path / "task.yaml")

    return run


@pytest.mark.parametrize("kind", BEYOND)
def test_yaml_beyond_a_limit_is_refused(read, kind):
    text, limit = BEYOND[kind]
    with pytest.raises(TaskError, match=f"task.yaml is over the limit of {limit}"):
        read(text)


def test_ordinary_aliases_work(read):
    assert read("a: &a {x: 1}\nb: {<<: *a, y: *a}")["b"] == {"x": 1, "y": {"x": 1}}


def test_tasks_words_stay_as_typed(read):
    found = read("domain: 3.10\ntags: [no, 010, 2026-01-05]\nversion: 2")
    assert found == {"domain": "3.10", "tags": ["no", "010", "2026-01-05"], "version": 2}


@pytest.mark.parametrize("text", ["a: !!bool maybe", "a: *nothing", "a: \x07", "a: 2026-13-45"])
def test_broken_yaml_is_a_clear_error(read, text):
    with pytest.raises(TaskError, match="is not YAML"):
        read(text)
