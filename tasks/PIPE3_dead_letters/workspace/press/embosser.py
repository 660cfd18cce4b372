from pathlib import Path

CELLS_PER_LINE = 40
FORM_FEED = "\f"


class EmbosserError(Exception):
    pass


class Jam(EmbosserError):
    pass


class BadSource(EmbosserError):
    pass


class Busy(EmbosserError):
    def __init__(self, retry_after):
        super().__init__(f"busy for {retry_after} s")
        self.retry_after = retry_after


class Embosser:
    def __init__(self, port):
        self._port = port

    def emboss(self, job, rush=False):
        try:
            text = Path(job.source).read_text(encoding="ascii")
        except (OSError, UnicodeDecodeError) as error:
            raise BadSource(str(error)) from error
        if any(len(line) > CELLS_PER_LINE for line in text.splitlines()):
            raise BadSource("a line is wider than the paper")
        if seconds := self._port.reserved_for():
            raise Busy(seconds)
        pages = text.split(FORM_FEED)
        proof = [] if rush else pages[:1]
        for page in proof + pages * job.copies:
            if not self._port.send(page + FORM_FEED):
                raise Jam("the paper did not advance")
