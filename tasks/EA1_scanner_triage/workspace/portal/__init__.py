from dataclasses import dataclass


class BadRequest(Exception):
    """The visitor asked for something that we cannot do."""


@dataclass(frozen=True)
class Settings:
    secret: str
    scheme_code: str = "«series»"
