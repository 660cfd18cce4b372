from station.audit import repeats


def line(time, modem, fill):
    frame = bytes([1, 1, 1]) + bytes(12) + bytes([fill]) * 20
    return f"{time} {modem} {frame.hex()}"


def test_a_resent_frame_is_no_repeat():
    assert repeats([line("03:00", "A", 7), line("09:00", "A", 7)]) == {}


def test_two_frames_under_one_nonce_are_reported():
    found = repeats([line("03:00", "A", 7), line("03:05", "B", 8)])
    assert found == {(1, bytes(12)): [("03:00", "A"), ("03:05", "B")]}
