from subs import srt

REEL = """\
1
00:00:04,000 --> 00:00:06,400
Good evening, «projectionist».

2
01:02:03,040 --> 01:02:05,000
Two lines
of text.
"""


def test_a_file_survives_reading_and_writing():
    assert srt.dumps(srt.loads(REEL)) == REEL


def test_windows_line_ends_are_read():
    assert srt.loads(REEL.replace("\n", "\r\n")) == srt.loads(REEL)


def test_cues_come_in_order_of_their_start():
    cues = srt.loads(REEL)
    assert srt.loads(srt.dumps(cues[::-1])) == cues


def test_a_stamp_is_milliseconds():
    assert srt.read_stamp(" 01:02:03,040 ") == 3_723_040
