from board import columns, drums, layout
from board.feed import Train

NOW = 43200


def look(what, items):
    if what == "moves":
        return drums.moves(*items)
    plain = {"number": 1, "departs": NOW + 300, "to": "Elm", "platform": "2"}
    trains = [Train(**plain | item) for item in items]
    if what == "shown":
        return [train.number for train in layout.shown(trains, NOW)]
    if what == "lines":
        return layout.lines(trains, NOW)
    cell = getattr(columns, f"{what}_cell")
    return [cell(train, NOW) if what == "platform" else cell(train) for train in trains]
