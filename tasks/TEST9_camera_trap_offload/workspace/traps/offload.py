"""The old offloader: the one that lost the kitten."""

from contextlib import suppress

from traps.media import MediaError
from traps.report import Report


def offload(card, archive, pause):
    card.mount()
    names = card.names()
    for name in names:
        with suppress(MediaError):
            archive.write(name, card.read(name))
        card.erase(name)
    card.unmount()
    return Report(copied=names)
