"""Accounts for every paper, for the scrutineers to sign."""

from collections import Counter

from count.papers import latest
from count.preferences import preferences


def fate(paper, election):
    if not paper.marks:
        return "blank"
    listed = preferences(paper.marks, election.withdrawn)
    if not listed:
        return "spoiled"
    return "valid" if len(listed) == len(paper.marks) else "valid in part"


def reconciliation(election, papers):
    counting = latest(papers)
    fates = Counter(fate(paper, election) for paper in counting)
    yield f"Papers returned   {len(papers):5}"
    yield f"  replaced        {len(papers) - len(counting):5}"
    for name in ("blank", "spoiled", "valid in part", "valid"):
        yield f"  {name:16}{fates[name]:5}"
    yield f"Turnout           {100 * len(counting) / election.roll_size:5.1f} %"
    if len(counting) > election.roll_size:
        yield "STOP: more graziers have voted than are on the roll."
    returns = Counter(paper.grazier for paper in papers)
    for grazier, times in sorted(returns.items()):
        if times > 2:
            yield f"Query: {grazier} returned {times} papers."
