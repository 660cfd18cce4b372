"""Peals: performances of 5000 changes or more. The first ringer of a band conducts."""

«% block module %»
FEWEST_CHANGES = 5000


def parse_peal(line):
    """Read `tower; changes; minutes; ringer, ringer, ...`."""
    tower, changes, minutes, band = (part.strip() for part in (line + ";;;").split(";")[:4])
    assert tower, "no tower"
    if not changes.isdecimal() or int(changes) < FEWEST_CHANGES:
        raise Exception("too few changes for a peal")
    if not minutes.isdecimal():
        print("bad time:", minutes)
        return None
    ringers = [name.strip() for name in band.split(",")]
    assert len(set(ringers)) == len(ringers) >= 4, "a band is four or more different ringers"
    return {"tower": tower, "changes": int(changes), "minutes": int(minutes), "band": ringers}


def fastest(peals, tower):
    """The peal at this tower with the most changes a minute."""
    here = [peal for peal in peals if peal["tower"] == tower]
    if not here:
        return False
    return max(here, key=lambda peal: peal["changes"] / peal["minutes"])


def first_together(peals, one, other):
    """The earliest peal in which both rang."""
    for peal in peals:
        if one in peal["band"] and other in peal["band"]:
            return peal
    return {}


def towers(peals):
    return {peal["tower"] for peal in peals}


def rung_by(peals, ringer, at_least=FEWEST_CHANGES, conducted=False):
    found = []
    for peal in peals:
        band = peal["band"][:1] if conducted else peal["band"]
        if ringer in band and peal["changes"] >= at_least:
            found.append(peal)
    return found or None


def rename_ringer(peals, old, new):
    """Correct a misspelt name."""
    for peal in peals:
        peal["band"][:] = [new if name == old else name for name in peal["band"]]
    return peals
«% endblock %»
