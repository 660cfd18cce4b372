format_version: 1
label: model-labelled
seed: 0
rules:
  often: per_name
  category: escalating
  both: if_equal
  overdue: major_only
  internal: blame_caller
  strict: due_soon
executable: []
patch:
  loam/deprecation.py: |
    import functools
    import os
    import sys
    import warnings

    import loam

    _warned = set()


    class RemovedError(Exception):
        """The thing is no longer to be used."""


    def _text(name, until, instead):
        return f"{name} is deprecated and will go in {until[0]}.{until[1]}: use {instead}"


    def _refuse_overdue(name, until, instead):
        if loam.VERSION[0] > until[0]:
            raise RemovedError(_text(name, until, instead))


    def _use(name, until, instead):
        _refuse_overdue(name, until, instead)
        text, due = _text(name, until, instead), loam.VERSION[0] >= until[0]
        if due and os.environ.get("LOAM_STRICT"):
            raise RemovedError(text)
        if name in _warned:
            return
        _warned.add(name)
        frame, level = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "loam":
            frame, level = frame.f_back, level + 1
        warnings.warn(text, FutureWarning if due else DeprecationWarning, stacklevel=level)


    def deprecated(since, until, instead):
        """Marks a whole function."""

        def decorate(function):
            @functools.wraps(function)
            def wrapper(*args, **kwargs):
                _use(function.__name__, until, instead)
                return function(*args, **kwargs)

            return wrapper

        return decorate


    def renamed_argument(old, new, since, until, convert=lambda value: value):
        """Lets callers go on giving a keyword under its old name, and in its old unit."""

        def decorate(function):
            @functools.wraps(function)
            def wrapper(*args, **kwargs):
                if old in kwargs:
                    name = f"{function.__name__}({old})"
                    _refuse_overdue(name, until, new)
                    value = convert(kwargs.pop(old))
                    if new in kwargs and kwargs[new] != value:
                        raise TypeError(f"{old} and {new} disagree")
                    _use(name, until, new)
                    kwargs.setdefault(new, value)
                return function(*args, **kwargs)

            return wrapper

        return decorate


    def moved(namespace, renames, since, until):
        """Gives a module's `__getattr__`. `renames` maps old names to new ones in `namespace`."""

        def lookup(name):
            if name not in renames:
                raise AttributeError(f"module {namespace['__name__']} has no attribute {name}")
            _use(name, until, renames[name])
            return namespace[renames[name]]

        return lookup
