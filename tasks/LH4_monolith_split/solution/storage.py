«% extends "workspace/storage.py" %»
«% block transaction %»
    try:
        yield
    except BaseException:
        db.execute("ROLLBACK")
        raise
    db.execute("COMMIT")
«% endblock %»
