import re
from dataclasses import dataclass

«% block imports %»
«% endblock %»
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "é": "e", "è": "e", "ç": "c"})
_PARTICLES = re.compile(r"((?:(?:van|von|der|den|de|la|le|du) +)*)(.*)")


@dataclass(frozen=True)
class Marriage:
    year: int
    groom: str
    bride: str
    by_licence: bool = False


class MarriageIndex:
    def __init__(self):
        self._filed = []

«% block index %»
    def add(self, entry):
        for surname in (entry.groom, entry.bride):
            key = self._normalise(surname)
            if key is not None:
                self._filed.append((key, entry))

    def find(self, surname):
        wanted = self._normalise(surname)
«% endblock %»
        found = [entry for key, entry in self._filed if key == wanted]
        return sorted(found, key=lambda entry: entry.year)

    def permalink(self, entry):
        groom, bride = (self._normalise(name) or "unknown" for name in (entry.groom, entry.bride))
        return f"/marriages/{entry.year}/{groom}-{bride}"

    @staticmethod
    def _normalise(surname):
        name = re.sub(r"\[.*?\]", "", surname.lower())
        name = name.split(" alias ")[-1].strip()
        particles, rest = _PARTICLES.match(name).groups()
        name = "".join(filter(str.isalpha, (rest + particles).translate(_SPELLED_OUT)))
        if name.startswith("mac"):
            name = "mc" + name[3:]
        return name or None
