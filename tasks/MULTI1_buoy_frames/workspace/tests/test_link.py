import subprocess

from shore.bulletin import bulletin
from shore.receiver import receive


def sent(version, samples):
    bench = subprocess.run(["./bench", version], input=samples, text=True, capture_output=True)
    return bytes.fromhex(bench.stdout)


def test_an_old_buoy_reaches_the_bulletin():
    readings = receive(sent("1", "7 1 1 11250 1830 0"))
    assert list(bulletin(readings)) == ["Buoy 7: moderate, 1.8 m, water 11.2 C"]


def test_a_frame_that_is_cut_off_does_not_hide_the_next():
    frame = sent("1", "7 1 1 11250 1830 0")
    assert len(receive(frame[:4] + frame)) == 1
