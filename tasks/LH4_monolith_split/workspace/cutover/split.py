def split(old, clinic, giving):
    """Fill the two new databases from the old one. Each argument is a connection."""
    raise NotImplementedError
