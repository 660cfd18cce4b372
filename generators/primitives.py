"""Seeded sources of the values that make one instance of a task differ from the next."""

import hashlib
import random
import string
from datetime import date, timedelta

_NAMES = """
Abena Adrian Aiko Alma Anders Anika Arjun Astrid Ayla Bashir Beatriz Bruno Callum Carmen Chidi
Dagny Dalia Darius Edith Efrain Elif Emil Farah Felix Fiona Gideon Greta Hamid Helga Hugo Ilse
Imani Ines Ismael Jonas Jorge Junko Kamal Katya Keanu Lars Latoya Linh Lucia Malik Marta Mateo
Minh Nasrin Neil Nuria Odile Oskar Paloma Piotr Rafael Renata Rohan Runa Sanjay Selma Simone
Tadeo Tamsin Teo Thandi Ulla Valeria Vikram Wanda Wiremu Ximena Yasmin Yohan Zainab Zoltan
"""
_WORDS = """
alder amber aspen basalt birch bramble cedar clover cobalt copper cypress dune elm fennel fern
flint garnet ginger granite harbor hazel heather heron indigo ivy jasper juniper larch laurel
linden maple marble meadow moss myrtle nettle ochre olive onyx otter pebble pine plover poplar
quartz reed rowan saffron sage slate sorrel spruce tansy thistle topaz umber walnut willow wren
"""
FIRST_NAMES = tuple(_NAMES.split())
WORDS = tuple(_WORDS.split())


class SeededRandom(random.Random):
    """`random.Random` with a seed that must be given, and a few draws that tasks often need."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)

    def names(self, count: int) -> list[str]:
        """Different first names."""
        return self.sample(FIRST_NAMES, count)

    def words(self, count: int) -> list[str]:
        """Different lower-case words, each a valid identifier, to name products and hosts."""
        return self.sample(WORDS, count)

    def token(self, length: int = 8, alphabet: str = string.hexdigits[:16]) -> str:
        return "".join(self.choices(alphabet, k=length))

    def day(self, first: str = "2024-01-01", last: str = "2026-12-31") -> date:
        start = date.fromisoformat(first)
        return start + timedelta(self.randint(0, (date.fromisoformat(last) - start).days))


def stream(seed: int, *labels: str) -> SeededRandom:
    """The seed's random stream for one purpose. It tells nothing of the seed or of the others."""
    key = "\0".join([f"{seed:x}", *labels])  # Python refuses to print huge integers in decimal.
    return SeededRandom(int.from_bytes(hashlib.sha256(key.encode()).digest()))


class NamePool:
    """Hands out `count` different first names, and then the same ones again."""

    def __init__(self, seed: int, count: int = 30) -> None:
        if count < 1:
            raise ValueError(f"a NamePool needs a count of at least 1, not {count}")
        self._names = SeededRandom(seed).names(min(count, len(FIRST_NAMES)))

    def next(self) -> str:
        self._names.append(self._names.pop(0))
        return self._names[-1]

    def get(self, n: int) -> list[str]:
        return [self.next() for _ in range(n)]


class ValuePool:
    """Hands out numbers from `low` to `high`, both included."""

    def __init__(self, seed: int, low: int = 50, high: int = 999) -> None:
        if low > high:
            raise ValueError(f"a ValuePool's low ({low}) must not be above its high ({high})")
        self._random = SeededRandom(seed)
        self._bounds = low, high

    def next(self) -> int:
        return self._random.randint(*self._bounds)

    def next_float(self, decimals: int = 2) -> float:
        return round(self._random.uniform(*self._bounds), decimals)

    def get(self, n: int) -> list[int]:
        return [self.next() for _ in range(n)]
