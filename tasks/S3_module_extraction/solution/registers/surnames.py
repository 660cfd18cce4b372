"""The key under which a surname is filed, in every register."""

import re
«% if accents == "baptisms" %»
import unicodedata
«% endif %»

_PARTICLES = re.compile(r"((?:(?:van|von|der|den|de|la|le|du) +)*)(.*)")
«% if accents == "marriages" %»
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "é": "e", "è": "e", "ç": "c"})
«% endif %»


def surname_key(surname):
    name = re.sub(r"«{"baptisms": "[][]", "marriages": "\\[.*?\\]", "burials": "\\[.*"}[doubtful]»", "", surname.lower())
    name = «{"baptisms": 'name.split(" alias ")[0]', "marriages": 'name.split(" alias ")[-1]', "burials": 'name.replace(" alias ", " ")'}[alias]»
    particles, rest = _PARTICLES.match(name.strip()).groups()
    name = «{"baptisms": "rest", "marriages": "rest + particles", "burials": "particles + rest"}[particles]»
«% if accents != "burials" %»
    name = «'unicodedata.normalize("NFKD", name)' if accents == "baptisms" else "name.translate(_SPELLED_OUT)"»
«% endif %»
    name = "".join(filter(str.isalpha, name))
«% if mac != "burials" %»
    name = re.sub(«'"^mc", "mac"' if mac == "baptisms" else '"^mac", "mc"'», name)
«% endif %»
«% if nameless == "burials" %»
    if not name:
        raise ValueError(f"no surname can be read in {surname!r}")
«% endif %»
    return name«" or None" if nameless == "marriages" else ""»
