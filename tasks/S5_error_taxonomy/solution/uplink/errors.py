class UplinkError(Exception):
    def __init__(self, message, code=None):
        super().__init__(message)
        self.code = code


class Transient(UplinkError):
    """Worth another attempt."""


class Permanent(UplinkError):
    """This message will never go."""


class NeedsOperator(UplinkError):
    """Somebody has to see to the modem or the account."""


class Unconfirmed(UplinkError):
    """The message may have left."""


class GaveUp(UplinkError):
    """Every attempt failed."""


def from_code(code):
    if code in (13, 18, 32, 35):
        kind = Transient
    elif code in (12, 14):
        kind = Permanent
    elif code in (1, 15, 16):
        kind = NeedsOperator
    else:
        kind = «{"permanent": "Permanent", "transient": "Transient", "by_range": "Transient if 30 <= code <= 49 else NeedsOperator"}[unlisted]»
    return kind(f"the modem gave error {code}", code)
