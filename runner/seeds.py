"""Seeds that are the same in every process."""

from generators.digest import digest


def derive_seed(*parts: object) -> int:
    """A seed in the range that every provider accepts."""
    return int(digest(parts)[:8], 16) >> 1
