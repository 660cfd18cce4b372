"""Hashes that are the same in every process."""

import hashlib
import json


def digest(value: object) -> str:
    """The SHA-256 of any JSON value."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def derive_seed(*parts: object) -> int:
    """A seed in the range that every provider accepts."""
    return int(digest(parts)[:8], 16) >> 1
