from dataclasses import dataclass
«% block key %»


def fold(surname):
    letters = []
    for word in surname.lower().partition("[")[0].split():
        if word != "alias":
            letters += [letter for letter in word if letter.isalpha()]
    if not letters:
        raise ValueError(f"no surname can be read in {surname!r}")
    return "".join(letters)
«% endblock %»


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
«% block add %»
        self._by_name.setdefault(fold(entry.surname), []).append(entry)
«% endblock %»

    def find(self, surname):
        return sorted(self._by_name.get(fold(surname), []), key=lambda entry: entry.year)

    def born_about(self, surname, year, leeway=3):
        """Ages at death were often guessed by the family."""
        return [
            entry
            for entry in self.find(surname)
            if entry.age is not None and abs(entry.year - entry.age - year) <= leeway
        ]
