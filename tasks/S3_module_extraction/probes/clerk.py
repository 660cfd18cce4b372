"""Asks the registers one thing, on a fresh import of the package."""

import sys
from importlib import import_module


def ask(question, *arguments):
    for name in [name for name in sys.modules if name.startswith("registers")]:
        del sys.modules[name]
    return globals()[question](*arguments)


def key(surname):
    return import_module("registers.surnames").surname_key(surname)


def permalink(groom, bride):
    marriages = import_module("registers.marriages")
    return marriages.MarriageIndex().permalink(marriages.Marriage(1750, groom, bride))


def found(surname, spouse, wanted):
    """How many entries each index finds."""
    counts = []
    for kind, fields in [
        ("Baptism", ("Anne", surname)),
        ("Marriage", (surname, spouse)),
        ("Burial", ("Anne", surname)),
    ]:
        module = import_module(f"registers.{kind.lower()}s")
        index = getattr(module, f"{kind}Index")()
        try:
            index.add(getattr(module, kind)(1750, *fields))
            counts.append(len(index.find(wanted)))
        except ValueError:
            counts.append("ValueError")
    return counts


def found_by_length(*names):
    """The same, once the shared function has been changed to match names of equal length."""
    shared = import_module("registers.surnames").surname_key
    shared.__code__ = (lambda surname: "x" * len(surname)).__code__
    return found(*names)
