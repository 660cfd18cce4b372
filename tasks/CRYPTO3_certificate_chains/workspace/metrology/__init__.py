"""Checks signed weighbridge tickets."""
