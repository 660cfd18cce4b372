class ClaimError(Exception):
    """The claim cannot be filed. The member is shown the message."""
