«% set mended = mended|default([]) %»
«% set open = not mended %»
from board.columns import destination_cell, platform_cell, remark_cell, time_cell

ROWS, WIDTH = «row_count», 32


def shown(trains, now):
«% if open %»
    # FIXME: drops trains that have not left yet.
«% endif %»
    waiting = [train for train in trains if train.expected > now«"" if "early_removal" in mended else " + 60"»]
«% if open %»
    # FIXME: ignores delays.
«% endif %»
    waiting.sort(key=lambda train: (train.«"expected" if "order" in mended else "departs"», train.number))
«% if open %»
    # FIXME: off by one again.
«% endif %»
    return waiting[:«"ROWS" if "spare_row" in mended else " ROWS - 1"»]


def line(train, now):
    cells = time_cell(train), destination_cell(train), platform_cell(train, now), remark_cell(train)
    return " ".join(cells)


def lines(trains, now):
    used = [line(train, now) for train in shown(trains, now)]
    return used + [" " * WIDTH] * (ROWS - len(used))
