"""What changed from one version of the field app to the next."""

«% block versions %»
OLDEST = 2.0
ISO_DATES_FROM = 2.4
FIRST_UNKNOWN = 3.0


def parse(app):
    return float(app)
«% endblock %»


def is_supported(app):
    return OLDEST <= parse(app) < FIRST_UNKNOWN


def date_format(app):
    return "%Y-%m-%d" if parse(app) >= ISO_DATES_FROM else "%d/%m/%Y"
