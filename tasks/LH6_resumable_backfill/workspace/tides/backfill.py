class BackfillError(Exception):
    pass


«% block run %»
def run(archive, surveys, limit):
    """One night's work. Returns the (gauge, day) pairs that it handled."""
    raise NotImplementedError
«% endblock %»
