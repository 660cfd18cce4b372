import io
import json
import tarfile

import pytest

from playback import bundle, cues
from playback.stack import Stack

CUES = [
    {"number": "1", "file": "audio/rain.wav"},
    {"number": "1.5", "file": "audio/rain.wav", "follows": True},
    {"number": "2", "file": "audio/rain.wav"},
]


def tar(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def test_an_installed_show_plays(tmp_path):
    files = {"cues.json": json.dumps(CUES).encode(), "audio/rain.wav": b"RIFF"}
    assert bundle.install(tmp_path, "tempest", tar(files))["installed"] == sorted(files)
    stack = Stack(cues.load(tmp_path, "tempest"), {"main": [1, 2]}, print)
    assert stack.go() == ["1", "1.5"]
    assert stack.standing_by() == "2"


def test_a_new_version_replaces_the_old(tmp_path):
    bundle.install(tmp_path, "tempest", tar({"old.wav": b"1"}))
    bundle.install(tmp_path, "tempest", tar({"new.wav": b"2"}))
    assert [path.name for path in (tmp_path / "shows/tempest").iterdir()] == ["new.wav"]


def test_a_bad_show_name_is_refused(tmp_path):
    with pytest.raises(bundle.BundleError):
        bundle.install(tmp_path, "../house", tar({}))
