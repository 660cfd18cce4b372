import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass

«% block key %»
PARTICLES = {"van", "von", "der", "den", "de", "la", "le", "du"}


def _key(surname):
    text = surname.lower().replace("[", "").replace("]", "")
    words = text.split(" alias ")[0].split()
    while len(words) > 1 and words[0] in PARTICLES:
        words.pop(0)
    text = unicodedata.normalize("NFKD", "".join(words))
    text = "".join(letter for letter in text if letter.isalpha())
    return re.sub("^mc", "mac", text)
«% endblock %»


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
«% block add %»
        self._entries[_key(entry.surname)].append(entry)
«% endblock %»

    def find(self, surname):
        return sorted(self._entries.get(_key(surname), []), key=lambda entry: entry.year)

    def siblings(self, entry):
        """Other children of the same parents, within a plausible span."""
        return [
            other
            for other in self.find(entry.surname)
            if other != entry
            and (other.father, other.mother) == (entry.father, entry.mother)
            and abs(other.year - entry.year) <= 25
        ]
