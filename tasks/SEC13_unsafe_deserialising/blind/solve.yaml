format_version: 1
label: model-labelled
seed: 0
rules:
  old_files: own_folder
  cells: strings
  unknown_fields: carry
  bad_shaft: widen
  repeat: whole_repeats
executable: []
patch:
  drafts/files.py: |
    import io
    import json
    import pickle

    from drafts.errors import DraftError
    from drafts.model import MOST_SHAFTS, Draft

    FIELDS = ("title", "shafts", "threading", "lifts")


    def dumps(draft):
        lifts = ["".join(".x"[n in pick] for n in range(1, draft.shafts + 1)) for pick in draft.lifts]
        fields = {name: getattr(draft, name) for name in FIELDS}
        return json.dumps({**draft.extras, **fields, "version": 2, "lifts": lifts}).encode()


    def _need(condition, what):
        if not condition:
            raise DraftError(what)


    def _new(data):
        fields = json.loads(data.decode())
        version = fields.pop("version")
        _need(type(version) is int and version == 2, "unknown version")
        title, shafts, threading, lifts = map(fields.pop, FIELDS)
        _need(type(lifts) is list, "bad lifts")
        _need(all(type(p) is str and len(p) == shafts and not p.strip("x.") for p in lifts), "bad pick")
        return Draft(title, shafts, threading, [[n for n, c in enumerate(p, 1) if c == "x"] for p in lifts], fields)


    def _old(data):
        class StandIn:
            """A pickle could alter the real class."""

        class Reader(pickle.Unpickler):
            def find_class(self, module, name):
                _need((module, name) == ("drafts.model", "Draft"), "this is not a draft")
                return StandIn

        old = Reader(io.BytesIO(data)).load()
        _need(type(old) is StandIn, "this is not a draft")
        return Draft(*(vars(old)[name] for name in FIELDS))


    def loads(data, own=False):
        """`own` says that the file comes from the member's own folder."""
        _need(own or data.startswith(b"{"), "ask the sender for a version 2 file")
        try:
            draft = _new(data) if data.startswith(b"{") else _old(data)
        except Exception as error:
            raise DraftError("this is not a sound draft") from error
        _need([type(getattr(draft, name)) for name in FIELDS] == [str, int, str, list], "bad field")
        _need(1 <= draft.shafts <= MOST_SHAFTS, "bad number of shafts")
        for pick in draft.lifts:
            _need(type(pick) is list and all(type(n) is int and 1 <= n <= draft.shafts for n in pick), "bad pick")
        draft.shafts = max([draft.shafts, *draft.ends()])
        _need(draft.shafts <= MOST_SHAFTS, "too many shafts")
        if not own and not draft.title:
            draft.title = "Untitled gift"
        return draft
  drafts/formula.py: |
    import re

    from drafts.errors import DraftError

    MOST_ENDS = 2000
    TERM = re.compile(r" *\[ *([0-9]+(?: *, *[0-9]+)*+ *)?\] *(?:\* *([0-9]+) *)?(\+|\Z)")


    def expand(text):
        ends, at, full = [], 0, False
        while match := TERM.match(text, at):
            size = match[1].count(",") + 1 if match[1] else 0
            if size and not full:
                try:
                    times = int(match[2] or 1)
                    fits = min(times, (MOST_ENDS - len(ends)) // size)
                    if fits:
                        ends += [int(n) for n in match[1].split(",")] * fits
                except ValueError:
                    break
                full = fits < times
            if not match[3]:
                return ends
            at = match.end()
        raise DraftError(f"the threading makes no sense: {text[:80]}")


    def condense(ends):
        """A short formula for a threading that was clicked in end by end."""
        for size in range(1, len(ends) // 2 + 1):
            times, rest = divmod(len(ends), size)
            unit = ends[:size]
            if unit * times + unit[:rest] == ends:
                return f"{unit} * {times}" + (f" + {unit[:rest]}" if rest else "")
        return str(ends)
