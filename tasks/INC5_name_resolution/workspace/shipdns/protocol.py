from dataclasses import dataclass


class Timeout(Exception):
    """One server did not reply."""


class NoSuchName(Exception):
    """The name does not exist."""


class NoAnswer(Exception):
    """We could not find out."""


@dataclass(frozen=True)
class Reply:
    """`code` is OK, NXDOMAIN or SERVFAIL. An OK reply has addresses or else an alias."""

    code: str
    ttl: int = 0
    addresses: tuple = ()
    alias: str | None = None
