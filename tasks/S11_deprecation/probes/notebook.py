"""Runs a user's lines against a made-up module of the package, deprecated from 7.2 until 8.3."""

import os
import sys
import warnings
from importlib import import_module
from types import ModuleType

MODULE = """\
def through(): return till()
from loam.deprecation import deprecated, moved, renamed_argument
WHEN = {"since": (7, 2), "until": (8, 3)}
DEPTH = 30
__getattr__ = moved(globals(), {"DEEP": "DEPTH"}, **WHEN)

@deprecated(instead="dig", **WHEN)
def till():
    "Turns the soil."
    return 1

@renamed_argument("feet", "cm", convert=lambda feet: feet * 30, **WHEN)
@renamed_argument("rows", "lines", **WHEN)
def dig(*, cm, lines=1):
    return cm * lines
"""


def play(lines, version=(7, 5), strict=""):
    for name in [name for name in sys.modules if name.partition(".")[0] == "loam"]:
        del sys.modules[name]
    package = import_module("loam")
    bed = sys.modules["loam.bed"] = ModuleType("loam.bed")
    exec(compile(MODULE, "bed", "exec"), vars(bed))
    package.VERSION, os.environ["LOAM_STRICT"] = tuple(version), strict
    results, user = [], {"__name__": "loamy", "bed": bed}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for above, line in enumerate(lines):
            try:
                results.append(eval(compile("\n" * above + line, "user", "eval"), user))
            except Exception as error:
                results.append(type(error).__name__)
    return {
        "results": results,
        "places": [f"{os.path.basename(w.filename)}:{w.lineno}" for w in caught],
        "texts": [str(w.message) for w in caught],
        "classes": [w.category.__name__ for w in caught],
    }
