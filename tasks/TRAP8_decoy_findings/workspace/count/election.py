from dataclasses import dataclass

from count import InputError


@dataclass(frozen=True)
class Election:
    title: str
    seats: int
    candidates: list[str]
    withdrawn: list[str]
    lots: list[str]
    roll_size: int

    @classmethod
    def from_json(cls, data):
        election = cls(**data)
        if len(set(election.candidates)) != len(election.candidates):
            raise InputError("two candidates have one name")
        if sorted(election.lots) != sorted(election.candidates):
            raise InputError("the lots must name each candidate once")
        if unknown := set(election.withdrawn) - set(election.candidates):
            raise InputError(f"{min(unknown)} was never a candidate")
        if not 1 <= election.seats <= len(election.standing):
            raise InputError(f"{len(election.standing)} cannot fill {election.seats} seats")
        return election

    @property
    def standing(self):
        return [name for name in self.candidates if name not in self.withdrawn]
