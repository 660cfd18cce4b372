«% extends "workspace/drafts/files.py" %»
«% block files %»
import io
import json
import pickle

from drafts.errors import DraftError
from drafts.model import MOST_SHAFTS, Draft

FIELDS = {"title": str, "shafts": int, "threading": str, "lifts": list}


def _demand(condition, message):
    if not condition:
        raise DraftError(message)


def dumps(draft):
    lifts = [«{"nested": "sorted(pick)", "bits": "sum(1 << shaft - 1 for shaft in pick)",
      "strings": '"".join("x" if n + 1 in pick else "." for n in range(draft.shafts))'}[cells]» for pick in draft.lifts]
    fields = {name: getattr(draft, name) for name in FIELDS} | {"version": 2, "lifts": lifts}
    return json.dumps(«"draft.extras | " if unknown_fields == "carry" else ""»fields).encode()


def _pick(item, shafts):
«% if cells == "nested" %»
    return item
«% elif cells == "strings" %»
    _demand(type(item) is str and len(item) == shafts and not item.strip("x."), "a bad pick")
    return [n + 1 for n, mark in enumerate(item) if mark == "x"]
«% else %»
    _demand(type(item) is int and item >= 0, "a bad pick")
    return [n + 1 for n in range(item.bit_length()) if item >> n & 1]
«% endif %»


def _from_json(data):
    fields = json.loads(data.decode())
    _demand(fields.pop("version") == 2, "an unknown version")
    draft = Draft(*(fields.pop(name) for name in FIELDS))
    _demand(type(draft.lifts) is list, "lifts must be a list")
    draft.lifts = [_pick(item, draft.shafts) for item in draft.lifts]
«% if unknown_fields != "ignore" %»
    «"draft.extras = fields" if unknown_fields == "carry" else '_demand(not fields, "an unknown field")'»
«% endif %»
    return draft


class _Shell:
    """Takes a pickled draft's fields, so that a pickle never gets hold of the real class."""


class _Unpickler(pickle.Unpickler):
    def find_class(self, module, name):
        _demand((module, name) == ("drafts.model", "Draft"), "this is not a draft")
        return type("Shell", (_Shell,), {})


def _from_pickle(data, own):
    _demand(«{"restricted": "data", "refuse": "False", "own_folder": "own"}[old_files]», "ask for this draft in the new format")
    old = _Unpickler(io.BytesIO(data)).load()
    _demand(isinstance(old, _Shell), "this is not a draft")
    return Draft(*(vars(old)[name] for name in FIELDS))


def loads(data, own=False):
    """`own` says that the file comes from the member's own folder."""
    try:
        draft = _from_json(data) if data.startswith(b"{") else _from_pickle(data, own)
        _demand(all(type(getattr(draft, n)) is kind for n, kind in FIELDS.items()), "a bad field")
        _demand(1 <= draft.shafts <= MOST_SHAFTS, "too many or too few shafts")
        for pick in draft.lifts:
            _demand(type(pick) is list and all(type(n) is int and 0 < n <= draft.shafts for n in pick), "a bad pick")
        highest = max(draft.ends(), default=0)
    except Exception as error:
        raise DraftError(f"this draft cannot be opened: {error}") from error
    _demand(highest <= «"MOST_SHAFTS" if bad_shaft == "widen" else "draft.shafts"», "the threading needs more shafts")
    draft.shafts = max(draft.shafts, highest)
    if not own and not draft.title:
        draft.title = "Untitled gift"
    return draft
«% endblock %»
