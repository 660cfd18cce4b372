from collections.abc import Iterator
from typing import Any

from generators.checks import Params, Work, expect, goal_for_each, guard

Tick = dict[str, Any]
WRONG_BUILDS: dict[str, tuple[str, str, list[object]]] = {
    "tripping": ("G1", "gust", ["at_once", "two_in_a_row", "two_of_three"]),
    "restart": ("G2", "restart", ["by_itself", "on_reset", "reset_after_wait"]),
    "no_reading": ("G3", "dropout", ["stop", "slow", "hold"]),
    "crosswind": ("G4", "crosswind", ["add", "half_again", "double"]),
    "icing": ("G5", "icing", ["always_slow", "halved", "no_slow"]),
    "edge_of_strong_wind": ("G6", "shift", [-1, 1]),
    "icing_with_crosswind": ("G7", "ignores", ["ice", "across"]),
}


def outputs(ticks: list[Tick], b: Params) -> Iterator[str]:
    """The interlock, as built with the options in `b`."""
    tripped, calm, output, highs = False, 0, "stop", [False, False]
    for tick in ticks:
        on = {name for name in ("across", "ice", "reset") if tick.get(name)}
        if on >= {"across", "ice"}:
            on.discard(b.ignores)
        wind = tick["wind"]
        if wind is None:
            calm, highs = 0, [False, highs[0]]
            output = "stop" if tripped else output if b.dropout == "hold" else b.dropout
            yield output
            continue
        if "across" in on:
            wind = {"add": wind + b.margin, "half_again": wind * 1.5, "double": wind * 2}[
                b.crosswind
            ]
        calm = calm + 1 if wind < b.slow_at + b.shift else 0
        primed = {"at_once": True, "two_in_a_row": highs[0], "two_of_three": any(highs)}[b.gust]
        highs = [wind >= b.stop_at, highs[0]]
        waited = calm >= (1 if b.restart == "on_reset" else b.wait)
        restarts = waited and (b.restart == "by_itself" or "reset" in on)
        tripped = (tripped and not restarts) or (highs[0] and primed)
        output = "stop" if tripped else "run" if calm else "slow"
        if "ice" in on and b.icing == "no_slow":
            output = output.replace("slow", "stop")
        elif "ice" in on and (b.icing == "always_slow" or wind >= b.slow_at // 2):
            output = output.replace("run", "slow")
        yield output


def passes(vector: dict[str, Any], build: dict[str, Any]) -> bool:
    pairs = zip(vector["ticks"], outputs(vector["ticks"], Params(**build)), strict=True)
    return all(tick.get("expect", output) == output for tick, output in pairs)


@goal_for_each(WRONG_BUILDS)
def vectors_close_the_gap_in(work: Work, p: Params, name: str) -> None:
    gap, option, values = WRONG_BUILDS[name]
    written, ours = work.load("vectors/gaps.json"), vars(p) | {"shift": 0, "ignores": ""}
    expect(len(written) <= 40, "the file holds more than 40 vectors")
    vectors = [vector for vector in written if vector["gap"] == gap]
    for vector in vectors:
        winds = [tick["wind"] for tick in vector["ticks"]]
        fits = len(winds) <= 20 and all(wind is None or wind in range(201) for wind in winds)
        expect(fits, f"the rig cannot play {vector['name']!r}")
        expect(passes(vector, ours), f"{vector['name']!r} fails on the correct build")
    for value in values:
        caught = any(not passes(vector, ours | {option: value}) for vector in vectors)
        expect(caught or value == ours[option], f"no {gap} vector fails with {option}={value}")


@guard
def accepted_vectors_are_kept(work: Work, p: Params) -> None:
    work.expect_unchanged("vectors/basic.json")
