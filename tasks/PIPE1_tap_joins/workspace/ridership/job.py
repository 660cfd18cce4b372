from datetime import date

from ridership import join
from ridership.extract import extract
from ridership.totals import totals


def run(folder, load_day):
    boardings, held = join.boardings(extract(folder), date.fromisoformat(load_day))
    return {"boardings": boardings, "held": held, "totals": totals(boardings)}
