from types import SimpleNamespace

import pytest

from uplink.port import SerialPort


def port(*lines):
    pending = iter(lines)
    return SerialPort(SimpleNamespace(write=len, readline=lambda: next(pending, b"")))


def test_the_echo_and_blank_lines_are_dropped():
    reply = port(b"SIGNAL\r\n", b"\r\n", b"BARS 3\r\n", b"READY\r\n").exchange("SIGNAL")
    assert reply == ["BARS 3"]


def test_a_reply_that_does_not_end_is_a_timeout():
    with pytest.raises(TimeoutError):
        port(b"SEND\r\n").exchange("SEND")
