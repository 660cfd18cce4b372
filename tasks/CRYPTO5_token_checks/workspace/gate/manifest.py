from collections import Counter

DECK_METRES = {"car": 5.0, "bicycle": 0.5}


def manifest(aboard):
    classes = Counter(claims.get("class", "foot") for claims in aboard)
    deck = sum(DECK_METRES.get(name, 0) * count for name, count in classes.items())
    counts = ", ".join(f"{count} {name}" for name, count in sorted(classes.items()))
    return f"{len(aboard)} on board ({counts or 'crew only'}), {deck:g} m of deck"
