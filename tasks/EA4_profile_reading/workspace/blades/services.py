"""What the remote services offer. Each call but `Store.add` is a round trip."""

from dataclasses import dataclass
from typing import Protocol


class Terrain(Protocol):
    def ground(self, lat: float, lon: float) -> float:
        """Metres above sea level."""


class Weather(Protocol):
    def at(self, mast: str, hour: int) -> float:
        """Mean wind speed in m/s. Hours count from 1970."""

    def many(self, keys: list[tuple[str, int]]) -> list[float]:
        """A speed for each (mast, hour), in order."""


class Catalogue(Protocol):
    def price(self, kind: str, model: str, site: str) -> int:
        """Euros for one repair."""


class Renderer(Protocol):
    def thumbnail(self, photo: str) -> str:
        """The address of a small copy."""


class Store(Protocol):
    def add(self, row: dict) -> None: ...

    def commit(self) -> None: ...


@dataclass(frozen=True)
class Services:
    terrain: Terrain
    weather: Weather
    catalogue: Catalogue
    renderer: Renderer
    store: Store
