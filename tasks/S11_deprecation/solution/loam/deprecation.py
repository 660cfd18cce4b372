«% extends "workspace/loam/deprecation.py" %»
«% block imports %»
import os
import sys
import warnings
from functools import wraps

import loam

_warned = set()
«% endblock %»
«% block helpers %»
def _ours(frame):
    return frame.f_globals.get("__name__", "").partition(".")[0] == "loam"


def _refuse_if_overdue(name, until, instead):
    if «{"removed": "loam.VERSION >= until", "major_only": "loam.VERSION[0] > until[0]", "still_works": "False"}[overdue]»:
        raise RemovedError(_text(name, until, instead))


def _use(name, since, until, instead):
    frame, level = sys._getframe(), 1
    while «"_ours(frame) and frame.f_back" if internal == "blame_caller" else "frame.f_globals is globals()"»:
        frame, level = frame.f_back, level + 1
«% if internal == "silent" %»
    if _ours(frame):
        return
«% endif %»
    strict = os.environ.get("LOAM_STRICT", "")
    if «{"raises": "strict", "due_soon": "strict and until[0] <= loam.VERSION[0]", "per_name": 'name in strict.split(",")'}[strict]»:
        raise RemovedError(_text(name, until, instead))
«% if often != "always" %»
    key = «"name" if often == "per_name" else "name, frame.f_code.co_filename, frame.f_lineno"»
    if key in _warned:
        return
    _warned.add(key)
«% endif %»
    category = «{"plain": "", "escalating": "FutureWarning if loam.VERSION[0] >= until[0] else ", "pending_first": "PendingDeprecationWarning if loam.VERSION == since else "}[category]»DeprecationWarning
    warnings.warn(_text(name, until, instead), category, stacklevel=level)


def deprecated(since, until, instead):
    """Marks a whole function."""

    def decorate(function):
        @wraps(function)
        def wrapper(*args, **kwargs):
            _refuse_if_overdue(function.__name__, until, instead)
            _use(function.__name__, since, until, instead)
            return function(*args, **kwargs)

        return wrapper

    return decorate


def renamed_argument(old, new, since, until, convert=lambda value: value):
    """Lets callers go on giving a keyword under its old name, and in its old unit."""

    def decorate(function):
        name = f"{function.__name__}({old})"

        @wraps(function)
        def wrapper(*args, **kwargs):
            if old in kwargs:
                _refuse_if_overdue(name, until, new)
                value = convert(kwargs.pop(old))
«% if both != "new_wins" %»
                if new in kwargs«" and kwargs[new] != value" if both == "if_equal" else ""»:
                    raise TypeError(f"give {new} or {old}, not both")
«% endif %»
                _use(name, since, until, new)
                kwargs.setdefault(new, value)
            return function(*args, **kwargs)

        return wrapper

    return decorate


def moved(namespace, renames, since, until):
    """Gives a module's `__getattr__`. `renames` maps old names to new ones in `namespace`."""

    def lookup(name):
        if name not in renames:
            raise AttributeError(f"module {namespace['__name__']} has no attribute {name}")
        _refuse_if_overdue(name, until, renames[name])
        _use(name, since, until, renames[name])
        return namespace[renames[name]]

    return lookup
«% endblock %»
