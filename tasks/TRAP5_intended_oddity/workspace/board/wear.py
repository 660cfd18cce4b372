"""Counts each drum's steps, so that the fitters know which to grease."""

from collections import Counter

from board.drums import moves

GREASE_AFTER = 250_000


class Wear:
    def __init__(self):
        self.steps = Counter()

    def note(self, before, after):
        for row, (old, new) in enumerate(zip(before, after, strict=True)):
            for column, steps in moves(old, new):
                self.steps[row, column] += steps

    def due(self):
        return [drum for drum, steps in self.steps.most_common() if steps >= GREASE_AFTER]

    def greased(self, row, column):
        del self.steps[row, column]
