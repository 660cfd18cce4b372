"""Subtitle tools for the projection booth."""
