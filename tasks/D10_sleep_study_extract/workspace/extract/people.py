from extract.source import SourceError


def surviving(source, number):
    """The record that stands for this one today."""
    patient = source.patients[number]
«% block surviving %»
    if patient.merged_into:
        patient = source.patients[patient.merged_into]
    if patient.merged_into == number:
        raise SourceError(f"the merges of {number} run in a circle")
«% endblock %»
    return patient


def completed_years(born, day):
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def district(postcode):
    """All but the last three characters. The desk does not always type the space."""
    return postcode.replace(" ", "").upper()[:-3]
