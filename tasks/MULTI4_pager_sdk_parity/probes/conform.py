import sys

sys.path.insert(0, "python")

import pager


def split(size, parts, text):
    try:
        return [[part.tag, part.text] for part in pager.split(text, pager.Limits(size, parts))]
    except pager.PagerError as error:
        return type(error).__name__
