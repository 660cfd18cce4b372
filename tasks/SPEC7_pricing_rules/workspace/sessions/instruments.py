from typing import NamedTuple


class Instrument(NamedTuple):
    family: str
    porterage: int = 0


INSTRUMENTS = {
    "violin": Instrument("strings"),
    "viola": Instrument("strings"),
    "cello": Instrument("strings", 900),
    "double bass": Instrument("strings", 2200),
    "flute": Instrument("flutes"),
    "piccolo": Instrument("flutes"),
    "clarinet": Instrument("reeds"),
    "alto sax": Instrument("reeds"),
    "baritone sax": Instrument("reeds", 900),
    "trumpet": Instrument("brass"),
    "tuba": Instrument("brass", 2200),
    "bass guitar": Instrument("plucked", 900),
    "harp": Instrument("plucked", 6500),
}
