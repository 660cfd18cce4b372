import json

import pytest

from playhealth.probes import ShareProbe


def share(tmp_path, target, name, content):
    (tmp_path / target).mkdir()
    (tmp_path / target / name).write_bytes(content)
    return ShareProbe(tmp_path, lambda: 10_000)


@pytest.mark.parametrize(("content", "passes"), [(b"RIFF....WAVE", True), (b"", False)])
def test_a_store_must_hold_audio(tmp_path, content, passes):
    probe = share(tmp_path, "store-a.«host»", "line-up-tone.wav", content)
    assert probe("store-a.«host»") is passes


@pytest.mark.parametrize(("seconds", "passes"), [(7200, True), (600, False)])
def test_the_schedule_must_reach_ahead(tmp_path, seconds, passes):
    today = json.dumps({"items": [{"start": 10_000, "seconds": seconds}]})
    probe = share(tmp_path, "rota.«host»", "today.json", today.encode())
    assert probe("rota.«host»") is passes
