"""Opens and writes drafts. `mark` is a harmless stand-in for what a hostile file would call."""

import json
import pickle

from drafts import files, formula
from drafts.errors import DraftError
from drafts.model import Draft

MARKS = []


def mark():
    MARKS.append("called")
    return [1]


class Calls:
    def __reduce__(self):
        return mark, ()


def old_file(fields):
    draft = object.__new__(Draft)
    vars(draft).update({name: Calls() if value == "CALL" else value for name, value in fields.items()})
    return pickle.dumps(draft)


def perform(action, given, own):
    if action == "expand":
        return formula.expand(given)
    if action == "write":
        return json.loads(files.dumps(Draft(**given)))
    if action == "round trip":
        return files.loads(files.dumps(Draft(**given)), own).title
    data = old_file(given) if action == "open old" else given.encode()
    draft = files.loads(data, own=own)
    if action == "copy":
        return json.loads(files.dumps(draft))
    return [draft.title, draft.shafts, draft.ends(), draft.lifts]


def act(action, given, own=False):
    MARKS.clear()
    try:
        result = perform(action, given, own)
    except DraftError:
        result = "DraftError"
    return "the file's code ran" if MARKS else result
