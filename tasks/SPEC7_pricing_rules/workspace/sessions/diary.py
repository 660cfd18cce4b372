import re
from datetime import date

from sessions.instruments import INSTRUMENTS
from sessions.model import Player, Session, Span

_SPAN = re.compile(r"([01]\d|2[0-3]):([0-5]\d)-([01]\d|2[0-3]):([0-5]\d)")


def _span(text):
    match = _SPAN.fullmatch(text)
    if not match:
        raise ValueError(f"{text!r} is not of the form 10:00-13:00")
    h1, m1, h2, m2 = map(int, match.groups())
    return Span(60 * h1 + m1, 60 * h2 + m2)


def _player(entry):
    instruments = tuple(dict.fromkeys(entry["instruments"]))
    if not instruments or not set(instruments) <= INSTRUMENTS.keys():
        raise ValueError(f"{entry['name']} needs instruments from our list")
    return Player(entry["name"], instruments, entry.get("leader", False))


def read_session(entry):
    cancelled_on = entry.get("cancelled_on")
    return Session(
        title=entry["title"],
        day=date.fromisoformat(entry["day"]),
        hours=_span(entry["hours"]),
        breaks=tuple(map(_span, entry.get("breaks", []))),
        players=tuple(map(_player, entry["players"])),
        cancelled_on=cancelled_on and date.fromisoformat(cancelled_on),
        rebooked=entry.get("rebooked", False),
    )
