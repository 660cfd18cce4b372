class LinkError(Exception):
    """Anything that goes wrong between the gate and the service."""


class ConnectFailed(LinkError):
    """No connection was made."""


class TimedOut(LinkError):
    """The request was sent, and no answer came."""


class Unavailable(LinkError):
    """We have given up on this call."""


class Rejected(LinkError):
    def __init__(self, status):
        super().__init__(f"the service answered {status}")
        self.status = status
