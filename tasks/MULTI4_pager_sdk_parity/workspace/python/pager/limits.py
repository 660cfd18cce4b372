from dataclasses import dataclass


class PagerError(Exception):
    pass


class BadLimits(PagerError):
    """No pager has these limits."""


class EmptyMessage(PagerError):
    """There is nothing to send."""


class TooLong(PagerError):
    """The message has too many parts."""


@dataclass(frozen=True)
class Limits:
    size: int  # Of one part.
    parts: int  # Of one message.

    def check(self):
        if self.size < 8 or not 2 <= self.parts <= 9:
            raise BadLimits(self)


@dataclass(frozen=True)
class Part:
    tag: str
    text: str


BELT = Limits(size=80, parts=4)
VEHICLE = Limits(size=160, parts=9)
