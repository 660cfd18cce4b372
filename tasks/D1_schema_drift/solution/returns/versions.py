«% extends "workspace/returns/versions.py" %»
«% block versions %»
OLDEST = (2, 0)
ISO_DATES_FROM = (2, 4)
FIRST_UNKNOWN = (4, 0)


def parse(app):
    return tuple(map(int, app.split(".")))
«% endblock %»
