"""Turns scans of the «paper» into searchable text."""
