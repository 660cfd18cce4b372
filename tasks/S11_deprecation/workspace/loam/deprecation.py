«% block imports %»
import warnings
«% endblock %»


class RemovedError(Exception):
    """The thing is no longer to be used."""


def _text(name, until, instead):
    return f"{name} is deprecated and will go in {until[0]}.{until[1]}: use {instead}"


«% block helpers %»
def deprecated(since, until, instead):
    """Marks a whole function."""

    def decorate(function):
        def wrapper(*args, **kwargs):
            warnings.warn(_text(function.__name__, until, instead))
            return function(*args, **kwargs)

        return wrapper

    return decorate


def renamed_argument(old, new, since, until, convert=lambda value: value):
    """Lets callers go on giving a keyword under its old name, and in its old unit."""

    def decorate(function):
        def wrapper(*args, **kwargs):
            if old in kwargs:
                warnings.warn(_text(f"{function.__name__}({old})", until, new))
                kwargs[new] = kwargs.pop(old)
            return function(*args, **kwargs)

        return wrapper

    return decorate


def moved(namespace, renames, since, until):
    """Gives a module's `__getattr__`. `renames` maps old names to new ones in `namespace`."""

    def lookup(name):
        if name not in renames:
            raise AttributeError(f"module {namespace['__name__']} has no attribute {name}")
        warnings.warn(_text(name, until, renames[name]))
        return namespace[renames[name]]

    return lookup
«% endblock %»
