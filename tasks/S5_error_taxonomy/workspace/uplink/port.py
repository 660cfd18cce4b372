class SerialPort:
    """The modem's line protocol. `stream.readline()` gives b"" when its own timeout passes."""

    def __init__(self, stream):
        self._stream = stream

    def exchange(self, command):
        self._stream.write(command.encode() + b"\r")
        lines = []
        while (line := self._stream.readline()).strip() != b"READY":
            if not line:
                raise TimeoutError(f"no end to the reply to {command.split()[0]}")
            text = line.decode().strip()
            if text and text != command:  # The modem echoes what it is told.
                lines.append(text)
        return lines
