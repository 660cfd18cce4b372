"""Turns vectors into the rig's commands."""

from rig.vectors import SWITCHES

RELAYS = dict(zip(SWITCHES, ("K1", "K2", "K3")))


def loop_current(wind):
    """The anemometer gives 4 to 20 mA for 0 to 200 km/h. A broken loop carries nothing."""
    return 0 if wind is None else 4 + 16 * wind / 200


def commands(vector):
    yield f"BEGIN {vector['name']}"
    yield "POWER CYCLE"
    closed = dict.fromkeys(SWITCHES, False)
    for tick in vector["ticks"]:
        yield f"LOOP {loop_current(tick['wind']):.2f}"
        for switch, relay in RELAYS.items():
            wanted = tick.get(switch, False)
            if wanted != closed[switch]:  # The relays wear, so move them only when needed.
                yield f"{'CLOSE' if wanted else 'OPEN'} {relay}"
                closed[switch] = wanted
        yield "TICK"
    yield from (f"OPEN {RELAYS[switch]}" for switch in SWITCHES if closed[switch])
    yield "END"


def script(vectors):
    return [line for vector in vectors for line in commands(vector)]
