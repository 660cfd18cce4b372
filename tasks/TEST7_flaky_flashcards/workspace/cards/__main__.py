import sys
from pathlib import Path

from cards import deck, scheduler


def study(path):
    cards = deck.loads(path.read_text("utf-8"))
    for card in scheduler.queue(cards):
        try:
            remembered = deck.matches(card, input(f"{card.front}? "))
        except EOFError:
            break
        print("Yes." if remembered else f"No: {card.back}")
        cards[cards.index(card)] = scheduler.review(card, remembered)
        path.write_text(deck.dumps(cards), "utf-8")


if len(sys.argv) != 2:
    sys.exit("usage: python3 -m cards DECK")
study(Path(sys.argv[1]))
