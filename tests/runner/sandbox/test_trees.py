import os
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generators.sandbox import File, Link
from runner.sandbox import Limits, read_file, read_tree, write_tree

names = (
    st.binary(min_size=1, max_size=6)
    .map(os.fsdecode)
    .filter(lambda name: name not in (".", "..") and not {"/", "\0"} & set(name))
)
nodes = st.builds(File, st.binary(max_size=20), st.booleans()) | st.builds(Link, names)
folders = st.recursive(nodes, lambda inner: st.dictionaries(names, inner, max_size=4))


def flatten(node, path):
    if not isinstance(node, dict):
        return {path: node}
    return {p: n for name in node for p, n in flatten(node[name], f"{path}/{name}").items()}


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(folders)
def test_tree_survives_a_round_trip(nested):
    tree = flatten(nested, "top")
    with tempfile.TemporaryDirectory() as folder:
        write_tree(tree, Path(folder))
        assert read_tree(Path(folder)) == tree


def read_with_skips(folder, **limits):
    skipped = []
    return read_tree(folder, Limits(**limits), on_skip=skipped.append), skipped


def test_links_are_kept_and_pipes_and_sockets_left_out(dirs, monkeypatch):
    monkeypatch.chdir(dirs.workspace)
    Path("app.py").chmod(0)
    Path("spec").symlink_to(dirs.spec)
    Path("corpus").symlink_to("../corpus")
    os.mkfifo("pipe")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("socket")
    tree, skipped = read_with_skips(dirs.workspace)
    assert tree == {
        "app.py": File(b"print('hello')\n"),
        "corpus": Link("../corpus"),
        "spec": Link(str(dirs.spec)),
    }
    assert skipped == ["pipe", "socket"]


def test_junk_does_not_crowd_out_the_work(tmp_path):
    junk = {f"junk/{number}": File(b"") for number in range(150)}
    write_tree({**junk, "src/app/main.py": File(b"work"), "a.bin": File(b"")}, tmp_path)
    os.truncate(tmp_path / "a.bin", 1 << 40)
    tree, skipped = read_with_skips(tmp_path, files=100)
    assert tree["src/app/main.py"] == File(b"work")
    assert (len(tree), len(skipped), skipped[0]) == (99, 53, "a.bin")


def test_total_size_is_bounded(tmp_path):
    write_tree({name: File(bytes(8192)) for name in "abc"}, tmp_path)
    tree, skipped = read_with_skips(tmp_path, disk_bytes=20_000)
    assert (list(tree), skipped) == (["a", "b"], ["c"])


def test_depth_is_bounded(tmp_path):
    subprocess.run(["mkdir", "-p", "d/" * 1500, "z"], cwd=tmp_path, check=True)
    (tmp_path / "z/file").touch()
    tree, skipped = read_with_skips(tmp_path)
    subprocess.run(["rm", "-r", "d"], cwd=tmp_path, check=True)
    assert (list(tree), skipped) == (["z/file"], ["d/" * 100 + "d"])


def test_single_file_is_read_only_if_plain(dirs):
    folder = dirs.workspace
    write_tree({"link": Link("../spec.md"), "up": Link(".."), "sub/big": File(bytes(99))}, folder)
    os.mkfifo(folder / "pipe")
    assert read_file(folder, "app.py") == b"print('hello')\n"
    for path in ("link", "up/spec.md", "pipe", "sub", "sub/big"):
        with pytest.raises(OSError, match=r"link|directory|regular|larger") as raised:
            read_file(folder, path, max_bytes=50)
        assert not isinstance(raised.value, FileNotFoundError)
    with pytest.raises(FileNotFoundError):
        read_file(folder, "attestation.json")


def test_writing_replaces_a_link_and_does_not_follow_it(dirs):
    outside = read_tree(dirs.corpus)
    write_tree({"a": Link("../corpus/policy.md"), "b": Link("../corpus")}, dirs.workspace)
    overlay = {"a": File(b"new"), "b/policy.md": File(b"new")}
    write_tree(overlay, dirs.workspace)
    assert overlay.items() <= read_tree(dirs.workspace).items()
    assert read_tree(dirs.corpus) == outside


@pytest.mark.parametrize("path", ["../x", "/x", "a/../../x", "", "a//b", "a\0", "link/x"])
def test_path_that_could_leave_the_folder_is_refused(tmp_path, path):
    with pytest.raises(ValueError, match=r"relative path|lies below"):
        write_tree({"link": Link(".."), path: File(b"")}, tmp_path / "out")
    assert not any(tmp_path.iterdir())
