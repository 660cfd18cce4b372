import re
import unicodedata


def _plain(text):
    letters = unicodedata.normalize("NFKD", text)
    return "".join(c for c in letters if not unicodedata.combining(c)).casefold()


def species(taxon):
    """Genus and epithet, without the authority."""
    return " ".join(_plain(taxon).split()[:2])


def collection(collector_no):
    parts = re.findall(r"[a-z]+|\d+", _plain(collector_no))
    return tuple(part.lstrip("0") for part in parts)


def keys(record):
    found = []
    if record["doi"]:
        found.append(("doi", record["doi"].lower().removeprefix("doi:")))
    # "s.n." stands for "no number", and is on thousands of unrelated packets.
    if record["collector_no"] and re.search(r"\d", record["collector_no"]):
        found.append(("field", species(record["taxon"]), collection(record["collector_no"])))
    return found


def groups(records):
    """Lists of records, one for each accession."""
«% block groups %»
    found, group_of = [], {}
    for record in records:
        group = next((group_of[key] for key in keys(record) if key in group_of), None)
        if group is None:
            found.append(group := [])
        group.append(record)
        for key in keys(record):
            group_of[key] = group
    return found
«% endblock %»
