"""The figures on the learner's progress screen."""

from collections import Counter

KNOWN_FROM_DAYS = 21
LEECH_LAPSES = 6


def known_share(cards):
    return sum(card.interval >= KNOWN_FROM_DAYS for card in cards) / len(cards) if cards else 0


def leeches(cards):
    """Cards that are forgotten so often that they need rewriting."""
    return sorted(card.front for card in cards if card.lapses >= LEECH_LAPSES)


def forecast(cards, today, days=7):
    """How many cards fall due on each of the coming days. The backlog counts as today's."""
    counts = Counter(max(0, (card.due - today).days) for card in cards)
    return [counts[ahead] for ahead in range(days)]
