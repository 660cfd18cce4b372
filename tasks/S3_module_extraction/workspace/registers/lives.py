"""Suggests which burial belongs to which baptism. A member confirms each link by hand."""

from dataclasses import dataclass

from registers.baptisms import Baptism
from registers.burials import Burial


@dataclass(frozen=True)
class Life:
    baptism: Baptism
    burial: Burial

    @property
    def years_out(self):
        """How far the stated age is from the age by the registers."""
        return abs(self.burial.year - self.baptism.year - self.burial.age)


def suggest(parish, surname):
    """The closest matches first. No baptism or burial is used twice."""
    candidates = [
        Life(baptism, burial)
        for baptism in parish.baptisms.find(surname)
        for burial in parish.burials.born_about(surname, baptism.year)
        if burial.forename[:1] == baptism.forename[:1]
    ]
    lives, used = [], set()
    for life in sorted(candidates, key=lambda life: life.years_out):
        if not {life.baptism, life.burial} & used:
            used |= {life.baptism, life.burial}
            lives.append(life)
    return lives
