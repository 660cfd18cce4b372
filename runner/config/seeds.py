"""Held-out seeds: long, derived from one secret, and stored by name only."""

import hmac
import os

from runner.errors import UserError

HOLDOUT_SECRET = "COORDBENCH_HOLDOUT_SECRET"
_SHORTEST_SECRET = 32


def seed_value(seed: int | str) -> int:
    """The number behind a seed, which is either that number or a name such as `holdout-0`."""
    if isinstance(seed, int):
        return seed
    secret = os.environ.get(HOLDOUT_SECRET, "").strip()
    if len(secret) < _SHORTEST_SECRET:
        raise UserError(
            f"held-out seeds need {HOLDOUT_SECRET}, of {_SHORTEST_SECRET} characters or more.\n"
            "Set it (openssl rand -hex 32 makes one), or use seeds=public."
        )
    return int.from_bytes(hmac.digest(secret.encode(), seed.encode(), "sha256")[:16])
