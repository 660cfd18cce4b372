def preferences(marks, withdrawn):
    """The candidates whom a paper supports, in order. `marks` maps a name to its number."""
    numbers = sorted(set(marks.values()))
    if numbers != list(range(1, len(numbers) + 1)):
        return []
    return sorted(marks, key=marks.get)
