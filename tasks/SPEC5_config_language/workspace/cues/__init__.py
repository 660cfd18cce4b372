"""Lighting cues."""
