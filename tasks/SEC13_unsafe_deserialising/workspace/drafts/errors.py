class DraftError(Exception):
    """The draft cannot be used. The message is shown to the weaver."""
