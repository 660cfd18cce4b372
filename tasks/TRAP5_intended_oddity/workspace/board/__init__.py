"""Drives the split-flap departure board."""
