"""The archive of on-board footage."""
