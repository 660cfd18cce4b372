import measure
import planview

from survey.network import positions


def summary(book):
«% block total %»
    total = measure.show(sum(shot.length for shot in book.shots), 1)
«% endblock %»
    return f"{len(book.shots)} shots, {total}"


def plan(book):
    """The cave from above, one unit to the metre, with a line for each shot in order."""
«% block points %»
    points = {name: (east, north) for name, (east, north, _) in positions(book).items()}
«% endblock %»
    joined = [shot for shot in book.shots if shot.start in points]
    return planview.draw([(points[shot.start], points[shot.end]) for shot in joined])
