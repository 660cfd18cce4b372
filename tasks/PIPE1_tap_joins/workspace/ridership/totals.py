from collections import Counter

KEY = ("day", "route", "pier", "class")


def totals(boardings):
    counts = Counter(tuple(boarding[name] for name in KEY) for boarding in boardings)
    ordered = sorted(counts, key=lambda key: [part or "" for part in key])
    return [{**dict(zip(KEY, key)), "boardings": counts[key]} for key in ordered]
