class BelfryError(Exception):
    """The base of this package's errors."""


class NotFound(BelfryError):
    """No such record."""


class FieldError(BelfryError):
    def __init__(self, field, message):
        super().__init__(f"{field}: {message}")
        self.field = field
