format_version: 1
label: model-labelled
seed: 0
rules:
  absent: default_argument
  collections: iterator
  options: booleans
  edits: in_place_none
  errors: field_error
executable: []
patch:
  belfry/peals.py: |
    """Peals: performances of 5000 changes or more. The first ringer of a band conducts."""

    from belfry.errors import FieldError

    FEWEST_CHANGES = 5000


    def parse_peal(line):
        """Read `tower; changes; minutes; ringer, ringer, ...`."""
        tower, changes, minutes, band = (part.strip() for part in (line + ";;;").split(";")[:4])
        if not tower:
            raise FieldError("tower", "no tower")
        if not changes.isdecimal() or int(changes) < FEWEST_CHANGES:
            raise FieldError("changes", "too few changes for a peal")
        if not minutes.isdecimal():
            raise FieldError("minutes", f"bad time: {minutes}")
        ringers = [name.strip() for name in band.split(",")]
        if not len(set(ringers)) == len(ringers) >= 4:
            raise FieldError("band", "a band is four or more different ringers")
        return {"tower": tower, "changes": int(changes), "minutes": int(minutes), "band": ringers}


    def fastest(peals, tower, *, default=None):
        """The peal at this tower with the most changes a minute."""
        here = [peal for peal in peals if peal["tower"] == tower]
        if not here:
            return default
        return max(here, key=lambda peal: peal["changes"] / peal["minutes"])


    def first_together(peals, one, other, *, default=None):
        """The earliest peal in which both rang."""
        for peal in peals:
            if one in peal["band"] and other in peal["band"]:
                return peal
        return default


    def towers(peals):
        return iter(sorted({peal["tower"] for peal in peals}))


    def rung_by(peals, ringer, at_least=FEWEST_CHANGES, *, conducted=False):
        for peal in peals:
            band = peal["band"][:1] if conducted else peal["band"]
            if ringer in band and peal["changes"] >= at_least:
                yield peal


    def rename_ringer(peals, old, new):
        """Correct a misspelt name."""
        for peal in peals:
            peal["band"][:] = [new if name == old else name for name in peal["band"]]
