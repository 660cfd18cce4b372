"""What we rely on in the three programs. Run these after upgrading any of them."""

import pytest

import encoder.launch
import playout.launch
import transmitter.launch
from transmitter.profile import BadProfile


def test_playout_counts_its_delay_in_samples():
    assert "--delay-samples=336000" in playout.launch.command("site")


def test_the_encoders_local_file_wins():
    assert encoder.launch.command("site")[1:3] == ["-r", "44100"]


def test_the_transmitter_starts_with_no_files(tmp_path):
    assert "delay=0" in transmitter.launch.command(tmp_path)


def test_the_transmitter_wants_whole_numbers(tmp_path):
    (tmp_path / "transmitter.local.json").write_text('{"input": {"delayMs": 7000.0}}')
    with pytest.raises(BadProfile):
        transmitter.launch.command(tmp_path)
