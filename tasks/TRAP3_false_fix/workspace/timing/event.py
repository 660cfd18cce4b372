from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    code: str
    issued: int


@dataclass(frozen=True)
class Runner:
    bib: int
    category: str
    chips: list[Chip]  # In the order of issue.


@dataclass(frozen=True)
class Event:
    duration: int
    lap_m: int
    outages: list[tuple[int, int]]  # When the main reader was down.
    runners: dict[int, Runner]

    @classmethod
    def from_json(cls, data):
        runners, codes = {}, set()
        for entry in data["runners"]:
            chips = sorted((Chip(**chip) for chip in entry["chips"]), key=lambda chip: chip.issued)
            for chip in chips:
                if chip.code in codes:
                    raise ValueError(f"chip {chip.code} was issued twice")
                codes.add(chip.code)
            runners[entry["bib"]] = Runner(entry["bib"], entry["category"], chips)
        outages = [(start, end) for start, end in data["outages"]]
        return cls(data["duration"], data["lap_m"], outages, runners)
