«% extends "workspace/belfry/peals.py" %»
«% block module %»
«% set star = "*, " if options == "after_first" else "" %»
«% set default = ((", " if star else ", *, ") ~ "default=None") if absent == "default_argument" else "" %»
«% set missing = {"none": "return None", "lookup_error": 'raise errors.NotFound("no such peal")', "default_argument": "return default"}[absent] %»
«% set several = {"list": "list", "tuple": "tuple", "iterator": "iter"}[collections] %»
from belfry import errors

FEWEST_CHANGES = 5000


def _demand(condition, field, message):
    if not condition:
        raise «{"value_error": "ValueError(message)", "package_error": "errors.BelfryError(message)", "field_error": "errors.FieldError(field, message)"}[errors]»


def parse_peal(line):
    """Read `tower; changes; minutes; ringer, ringer, ...`."""
    tower, changes, minutes, band = (part.strip() for part in (line + ";;;").split(";")[:4])
    ringers = [name.strip() for name in band.split(",")]
    _demand(tower, "tower", "no tower")
    _demand(changes.isdecimal() and int(changes) >= FEWEST_CHANGES, "changes", "too few changes")
    _demand(minutes.isdecimal(), "minutes", "the time is not a number")
    _demand(len(set(ringers)) == len(ringers) >= 4, "band", "a band is four or more ringers")
    return {"tower": tower, "changes": int(changes), "minutes": int(minutes), "band": ringers}


def fastest(peals, «star»tower«default»):
    """The peal at this tower with the most changes a minute."""
    here = [peal for peal in peals if peal["tower"] == tower]
    if not here:
        «missing»
    return max(here, key=lambda peal: peal["changes"] / peal["minutes"])


def first_together(peals, «star»one, other«default»):
    """The earliest peal in which both rang."""
    for peal in peals:
        if one in peal["band"] and other in peal["band"]:
            return peal
    «missing»


def towers(peals):
    return «several»(sorted({peal["tower"] for peal in peals}))


def rung_by(peals, «star»ringer, «"*, " if options == "all_defaults" else ""»at_least=FEWEST_CHANGES, «"*, " if options == "booleans" else ""»conducted=False):
    return «several»(
        peal
        for peal in peals
        if ringer in peal["band"][: 1 if conducted else None] and peal["changes"] >= at_least
    )


def rename_ringer(peals, «star»old, new):
    """Correct a misspelt name."""
«% if edits == "return_new" %»
    return [peal | {"band": [new if n == old else n for n in peal["band"]]} for peal in peals]
«% else %»
    wrong = [peal for peal in peals if old in peal["band"]]
    for peal in wrong:
        peal["band"] = [new if name == old else name for name in peal["band"]]
«% if edits == "in_place_count" %»
    return len(wrong)
«% endif %»
«% endif %»
«% endblock %»
