def erase(clinic, giving, email, today):
    """Honour a request to be forgotten."""
    raise NotImplementedError
