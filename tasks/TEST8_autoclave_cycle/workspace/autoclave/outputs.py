from dataclasses import dataclass

from autoclave.signals import State


@dataclass(frozen=True)
class Outputs:
    lamp: str
    locked: bool = True
    pump: bool = False
    heater: bool = False
    vent: bool = False


OUTPUTS = {
    State.IDLE: Outputs("off", locked=False, vent=True),
    State.PURGING: Outputs("amber", pump=True),
    State.HEATING: Outputs("amber", heater=True),
    State.HOLDING: Outputs("blue", heater=True),
    State.VENTING: Outputs("amber", vent=True),
    State.STERILE: Outputs("green", locked=False, vent=True),
    State.FAILED: Outputs("red", locked=False, vent=True),
}


def changes(before, after):
    """The relays to switch. Whatever goes off does so before anything comes on."""
    old, new = vars(OUTPUTS[before]), vars(OUTPUTS[after])
    switched = [(name, value) for name, value in new.items() if value != old[name]]
    return sorted(switched, key=lambda change: change[1] is not False)
