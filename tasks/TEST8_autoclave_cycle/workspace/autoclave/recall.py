"""When the weekly spore test grows, every load since the last clean test is suspect."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SporeTest:
    load: int
    grew: bool


def suspect_loads(tests, latest_load):
    """The numbers of the loads that no pair of clean tests vouches for, around each growth."""
    clean = [test.load for test in tests if not test.grew]
    suspect = set()
    for growth in (test.load for test in tests if test.grew):
        since = max((load for load in clean if load < growth), default=0)
        until = min((load for load in clean if load > growth), default=latest_load + 1)
        suspect.update(range(since + 1, until))
    return sorted(suspect)


def patients_to_ring(suspect, packs_used):
    """`packs_used` is pairs of a patient and a load's number, from the theatre book."""
    return sorted({patient for patient, load in packs_used if load in suspect})
