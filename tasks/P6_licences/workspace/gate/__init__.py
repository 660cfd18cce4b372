"""Checks the licences of what we ship."""
