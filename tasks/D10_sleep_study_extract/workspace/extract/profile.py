from bisect import bisect_right
from collections import Counter

SEVERITY = ("none", "mild", "moderate", "severe")
AHI_FROM = (5, 15, 30)


def severity(ahi):
    return SEVERITY[bisect_right(AHI_FROM, ahi)]


def describe(extract):
    people, visits = extract["people"], extract["visits"]
    yield f"{len(people)} people, {len(visits)} visits"
    returning = sum(count > 1 for count in Counter(visit["person"] for visit in visits).values())
    yield f"{returning} people came more than once"
    counts = Counter(severity(visit["ahi"]) for visit in visits)
    for level in SEVERITY:
        yield f"apnoea {level}: {counts[level]} visits"
