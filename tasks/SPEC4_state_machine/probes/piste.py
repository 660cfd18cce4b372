"""Plays events such as `touch left +900`, where 900 ms have passed since the one before."""

from box.bout import Bout, BoutError
from box.formats import Format


def play(format, script):
    bout, now, errors = Bout(Format(*format)), 0, 0
    for event in script.split(","):
        words, _, wait = event.partition("+")
        name, *side = words.split()
        now += int(wait or 0)
        try:
            bout.handle(name, now, *side)
        except BoutError:
            errors += 1
    return bout.view() | {"errors": errors}
