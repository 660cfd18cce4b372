"""The ballots without their graziers, in the BLT format, so that anyone can repeat the count."""

from collections import Counter

from count.engine import valid_lists


def anonymous_ballots(election, papers):
    number = {name: at for at, name in enumerate(election.candidates, 1)}
    yield f"{len(election.candidates)} {election.seats}"
    if election.withdrawn:
        yield " ".join(f"-{number[name]}" for name in election.withdrawn)
    # Sorted, since the order of the file would show who voted how.
    lists = Counter(tuple(map(number.get, names)) for names in valid_lists(election, papers))
    for numbers, times in sorted(lists.items()):
        yield " ".join(map(str, (times, *numbers, 0)))
    yield "0"
    for name in (*election.candidates, election.title):
        yield f'"{name}"'
