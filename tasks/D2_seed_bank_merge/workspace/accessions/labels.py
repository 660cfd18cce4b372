"""The work list for the cold room: packets whose label no longer gives the catalogue's id."""

from itertools import groupby


def current_ids(catalogue):
    return {name: record["id"] for record in catalogue for name in (record["id"], *record["aliases"])}


def labels_to_reprint(before, after):
    now = current_ids(after)
    moved = [record for record in before if now[record["id"]] != record["id"]]
    moved.sort(key=lambda record: (record["bank"], record["id"]))
    for bank, records in groupby(moved, key=lambda record: record["bank"]):
        yield f"Shelves of {bank}:"
        for record in records:
            yield f"  {record['id']} is now {now[record['id']]} ({record['taxon']})"
