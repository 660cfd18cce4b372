format_version: 1
label: model-labelled
seed: 1
rules:
  doubtful: marriages
  alias: burials
  particles: burials
  accents: baptisms
  mac: burials
  nameless: marriages
executable: []
patch:
  registers/baptisms.py: |
    from collections import defaultdict
    from dataclasses import dataclass

    from registers.surnames import surname_key


    @dataclass(frozen=True)
    class Baptism:
        year: int
        forename: str
        surname: str
        father: str = ""
        mother: str = ""


    class BaptismIndex:
        def __init__(self):
            self._entries = defaultdict(list)

        def add(self, entry):
            if key := surname_key(entry.surname):
                self._entries[key].append(entry)

        def find(self, surname):
            return sorted(self._entries.get(surname_key(surname), []), key=lambda entry: entry.year)

        def siblings(self, entry):
            """Other children of the same parents, within a plausible span."""
            return [
                other
                for other in self.find(entry.surname)
                if other != entry
                and (other.father, other.mother) == (entry.father, entry.mother)
                and abs(other.year - entry.year) <= 25
            ]
  registers/burials.py: |
    from dataclasses import dataclass

    from registers.surnames import surname_key


    @dataclass(frozen=True)
    class Burial:
        year: int
        forename: str
        surname: str
        age: int | None = None


    class BurialIndex:
        def __init__(self):
            self._by_name = {}

        def add(self, entry):
            if key := surname_key(entry.surname):
                self._by_name.setdefault(key, []).append(entry)

        def find(self, surname):
            return sorted(self._by_name.get(surname_key(surname), []), key=lambda entry: entry.year)

        def born_about(self, surname, year, leeway=3):
            """Ages at death were often guessed by the family."""
            return [
                entry
                for entry in self.find(surname)
                if entry.age is not None and abs(entry.year - entry.age - year) <= leeway
            ]
  registers/marriages.py: |
    import re
    from dataclasses import dataclass

    from registers.surnames import surname_key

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

        def add(self, entry):
            for key in {surname_key(entry.groom), surname_key(entry.bride)}:
                if key is not None:
                    self._filed.append((key, entry))

        def find(self, surname):
            wanted = surname_key(surname)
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
  registers/surnames.py: |
    import re
    import unicodedata


    def surname_key(surname):
        words = re.sub(r"\[.*?\]", "", surname.lower()).split()
        text = unicodedata.normalize("NFKD", "".join(word for word in words if word != "alias"))
        return "".join(filter(str.isalpha, text)) or None
