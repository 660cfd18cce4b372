"""The old scheduler, from before the redesign."""

from dataclasses import replace
from datetime import timedelta

from cards import world


def review(card, remembered):
    interval = card.interval + world.between(1, 5) if remembered else 0
    return replace(card, interval=interval, due=world.now().date() + timedelta(interval))


def queue(cards):
    return list({card for card in cards if card.due <= world.now().date()})
