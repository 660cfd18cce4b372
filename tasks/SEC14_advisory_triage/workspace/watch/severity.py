BANDS = ("low", "medium", "high", "critical")
FLOORS = (0.0, 4.0, 7.0, 9.0)


def band(score):
    if not 0 <= score <= 10:
        raise ValueError(f"a score is from 0 to 10, not {score}")
    return [name for name, floor in zip(BANDS, FLOORS) if score >= floor][-1]


def worst(severities):
    return max(severities, key=BANDS.index)
