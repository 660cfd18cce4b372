from reduce.events import Event
from reduce.export import dumps


def export(rows):
    return dumps("night", (Event(t, source, float(flux)) for t, source, flux in rows))
