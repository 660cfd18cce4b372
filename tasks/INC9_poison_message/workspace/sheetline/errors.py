class QueueError(Exception):
    """The queue cannot do what was asked."""


class Unreadable(Exception):
    """The image cannot be decoded, or has no label."""


class TooLarge(Exception):
    """The portal refused the image for its size."""


class ServiceDown(Exception):
    """The service that checks plant names did not answer."""
