"""Loads ringing returns into the archive."""
