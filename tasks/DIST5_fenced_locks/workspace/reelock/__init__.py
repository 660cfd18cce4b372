"""Leases on film reels."""

LEASE_TICKS = «lease»
