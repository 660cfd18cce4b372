"""The host's end of the channel to a container's helper (see images/helper/channel.py)."""

import json
import socket
import struct
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

_LENGTHS = struct.Struct("!II")
_DOCKER_FRAME = struct.Struct("!BxxxI")
_STDOUT = 1
_KEPT_ERROR_BYTES = 2000


class Channel:
    def __init__(self, attachment: Any) -> None:
        self._attachment = attachment
        self._socket: socket.socket = getattr(attachment, "_sock", attachment)
        self._received = bytearray()
        self._replies = bytearray()
        self._deadline = 0.0
        self.stderr = b""
        """The last that the helper wrote there, which says why it died."""

    def exchange(
        self, request: Mapping[str, Any], data: bytes, seconds: float
    ) -> tuple[dict[str, Any], bytes]:
        """Raises TimeoutError after `seconds`, and another OSError if the channel has closed."""
        header = json.dumps(request).encode()
        self._deadline = time.monotonic() + seconds
        self._socket.settimeout(seconds)
        self._socket.sendall(_LENGTHS.pack(len(header), len(data)) + header + data)
        header_size, data_size = _LENGTHS.unpack(self._read_reply(_LENGTHS.size))
        return json.loads(self._read_reply(header_size)), self._read_reply(data_size)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._attachment._response.close()
        self._socket.close()

    def _read_reply(self, size: int) -> bytes:
        while len(self._replies) < size:
            stream, length = _DOCKER_FRAME.unpack(self._read_socket(_DOCKER_FRAME.size))
            payload = self._read_socket(length)
            if stream == _STDOUT:
                self._replies += payload
            else:
                self.stderr = (self.stderr + payload)[-_KEPT_ERROR_BYTES:]
        return _take(self._replies, size)

    def _read_socket(self, size: int) -> bytes:
        while len(self._received) < size:
            self._socket.settimeout(max(self._deadline - time.monotonic(), 0.001))
            chunk = self._socket.recv(1 << 16)
            if not chunk:
                raise ConnectionResetError("the channel has closed")
            self._received += chunk
        return _take(self._received, size)


def _take(buffer: bytearray, size: int) -> bytes:
    taken = bytes(buffer[:size])
    del buffer[:size]
    return taken
