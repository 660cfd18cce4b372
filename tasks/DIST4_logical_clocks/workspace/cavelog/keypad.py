"""Turns a typed line into an entry.

    @surface:3 Yes, send it down       answers that entry
    !C1 str Cannot bear weight         reports on a casualty; any start of a condition will do
"""

from cavelog.clock import ClockError
from cavelog.entry import CONDITIONS


def _condition(start):
    for condition in CONDITIONS:
        if condition.startswith(start.lower()):
            return condition
    raise ValueError(f"no condition starts with {start}")


def _fields(logbook, words):
    fields = {}
    if words and words[0].startswith("@"):
        fields["re"] = words.pop(0)[1:]
        if all(entry.id != fields["re"] for entry in logbook.entries()):
            raise ValueError(f"there is no entry {fields['re']}")
    if len(words) > 1 and words[0].startswith("!"):
        fields["casualty"] = words.pop(0)[1:].upper()
        fields["condition"] = _condition(words.pop(0))
    return fields | {"text": " ".join(words)}


def submit(logbook, line):
    """What the screen says in reply."""
    try:
        return f"logged as {logbook.write(**_fields(logbook, line.split())).id}"
    except (ClockError, ValueError) as error:
        return f"not logged: {error}"
