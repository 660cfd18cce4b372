"""Embosses braille volumes from a queue."""
