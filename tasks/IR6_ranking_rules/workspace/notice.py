"""Checks ranking.json, and prints the selection notice."""

import json
import re
import sys
from pathlib import Path

PLACES = 3


def problems(runs, order):
    if sorted(order) != sorted(runs):
        yield "order must name each dog once"
        return
    for dog, own in runs.items():
        for trial, points in own.items():
            if not re.fullmatch(r"T[1-8]", trial):
                yield f"{dog}: there is no trial {trial!r}"
            if type(points) is not int:
                yield f"{dog}: the points at {trial} must be a whole number"


def notice(society, runs, order):
    yield f"{society} Sheepdog Society: team for the national trials"
    for place, dog in enumerate(order, 1):
        if place == PLACES + 1:
            yield "Reserves:"
        sources = " + ".join(f"{points} at {trial}" for trial, points in sorted(runs[dog].items()))
        yield f"{place}. {dog}, {sum(runs[dog].values())} points ({sources})"


ranking = json.loads(Path(__file__).with_name("ranking.json").read_text())
if found := list(problems(ranking["runs"], ranking["order"])):
    sys.exit("\n".join(found))
print("\n".join(notice(**ranking)))
