from dataclasses import dataclass

KINDS = ("handler", "reader", "store")


@dataclass(frozen=True)
class Instrument:
    name: str
    kind: str
    stop: int  # Centimetres along the track.
    also: tuple = ()


@dataclass(frozen=True)
class Job:
    name: str
    sampled_on: str
    minutes: int
    urgent: bool = False


class Bench:
    def __init__(self, entries):
        self.instruments = [Instrument(**entry) for entry in entries]
        self._by_name = {}
        for instrument in self.instruments:
            if instrument.kind not in KINDS:
                raise ValueError(f"{instrument.name} is of the unknown kind {instrument.kind}")
            for name in (instrument.name, *instrument.also):
                if self._by_name.setdefault(name, instrument) is not instrument:
                    raise ValueError(f"two instruments are called {name}")
        if len({instrument.stop for instrument in self.instruments}) < len(self.instruments):
            raise ValueError("two instruments have one stop")

    def find(self, name):
        return self._by_name.get(name)
