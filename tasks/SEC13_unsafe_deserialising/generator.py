from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "old_files": ["restricted", "refuse", "own_folder"],
    "cells": ["nested", "strings", "bits"],
    "unknown_fields": ["ignore", "refuse", "carry"],
    "bad_shaft": ["refuse", "unthreaded", "widen"],
    "repeat": ["refuse", "cut", "whole_repeats"],
}


def visible(rng: SeededRandom) -> dict[str, object]:
    return {
        "guild": f"{rng.words(1)[0].title()} Weavers' Guild",
        "weaver": rng.names(1)[0],
        "most_shafts": rng.choice([16, 24, 32]),
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"most_ends": rng.choice([1000, 2000, 4000])}
