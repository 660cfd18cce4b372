FLAPS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.+-"


def moves(showing, wanted):
    """(column, steps) for each drum of a row that has to turn."""
    found = []
    for column, (old, new) in enumerate(zip(showing, wanted, strict=True)):
«% block steps %»
        steps = FLAPS.index(new) - FLAPS.index(old)
«% endblock %»
        if steps > 0:
            found.append((column, steps))
    return found
