"""Imports tide gauge downloads."""
