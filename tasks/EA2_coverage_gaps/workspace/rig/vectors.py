import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "vectors"
GAPS = ("basic", "G1", "G2", "G3", "G4", "G5", "G6", "G7")
OUTPUTS = ("run", "slow", "stop")
SWITCHES = ("across", "ice", "reset")
MOST_VECTORS, MOST_TICKS = 40, 20


def load_all():
    return {path.name: json.loads(path.read_text()) for path in sorted(FOLDER.glob("*.json"))}


def tick_problems(tick):
    if unknown := tick.keys() - {"wind", "expect", *SWITCHES}:
        yield f"unknown fields {sorted(unknown)}"
    wind = tick.get("wind", "missing")
    if wind is not None and not (type(wind) is int and 0 <= wind <= 200):
        yield f"wind is {wind}"
    for switch in SWITCHES:
        if type(tick.get(switch, False)) is not bool:
            yield f"{switch} must be true or false"
    if tick.get("expect", "run") not in OUTPUTS:
        yield f"cannot expect {tick['expect']}"


def problems(vectors):
    if len(vectors) > MOST_VECTORS:
        yield f"more than {MOST_VECTORS} vectors"
    names = [vector["name"] for vector in vectors]
    for vector in vectors:
        name, ticks = vector["name"], vector["ticks"]
        if names.count(name) > 1:
            yield f"{name}: the name is used twice"
        if vector["gap"] not in GAPS:
            yield f"{name}: unknown gap"
        if not 1 <= len(ticks) <= MOST_TICKS:
            yield f"{name}: needs 1 to {MOST_TICKS} ticks"
        if not any("expect" in tick for tick in ticks):
            yield f"{name}: expects nothing"
        for number, tick in enumerate(ticks, 1):
            yield from (f"{name}, tick {number}: {text}" for text in tick_problems(tick))
