def relay(clinic, giving):
    """Bring giving up to date with the clinic's outbox. Runs every minute."""
    raise NotImplementedError
