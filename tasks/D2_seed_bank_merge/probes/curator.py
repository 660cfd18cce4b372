"""Merges a catalogue, and reports the fields that were asked for."""

from copy import deepcopy

from accessions.merge import merge_catalogue


def merged(records, fields):
    given = deepcopy(records)
    result = merge_catalogue(given)
    if given != records:
        return "the caller's records were modified"
    return [[record[name] for name in fields] for record in result]
