"""The pencil method: names out of a hat, for when the laptop is flat."""

import random

from league.model import Board, Round


def pair(players, round_no):
    names = [player.name for player in players]
    random.Random(round_no).shuffle(names)
    bye = names.pop() if len(names) % 2 else None
    return Round(tuple(map(Board, names[::2], names[1::2])), bye)
