"""Turns chip reads into results."""
