from dataclasses import dataclass


class StoreError(Exception):
    pass


class Missing(StoreError):
    """There is no item of that name."""


class Taken(StoreError):
    """There is an item of that name already."""


@dataclass(frozen=True)
class Item:
    name: str
    data: bytes
    tags: dict


@dataclass(frozen=True)
class Page:
    names: list
    cursor: object = None
