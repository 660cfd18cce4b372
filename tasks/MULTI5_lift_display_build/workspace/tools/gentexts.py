"""Prints the C table of texts for a folder of catalogues."""

import sys

from catalogue import CatalogueError, read_all


«% block rows %»
def literal(text):
    return f'"{text}"'


def rows(catalogues):
    for locale, entries in catalogues.items():
        for key, entry in entries.items():
            yield locale, key, entry.text
«% endblock %»


def source(catalogues):
    lines = ["/* Generated from texts/. Do not edit. */", '#include "texts.h"', ""]
    lines.append("const struct text TEXTS[] = {")
    lines += [f"    {{{', '.join(map(literal, row))}}}," for row in rows(catalogues)]
    lines += ["    {0, 0, 0},", "};"]
    return "\n".join(lines)


if __name__ == "__main__":
    try:
        print(source(read_all(sys.argv[1])))
    except CatalogueError as error:
        sys.exit(str(error))
