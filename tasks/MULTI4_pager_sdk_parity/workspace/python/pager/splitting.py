import textwrap

from .limits import EmptyMessage, Part, TooLong


def split(text, limits):
    """Cuts a message into the parts that a pager can show."""
    limits.check()
    pages = textwrap.wrap(text, limits.size)
    if not pages:
        raise EmptyMessage
    if len(pages) >= limits.parts:
        raise TooLong(len(pages))
    return [Part("", page) for page in pages]
