"""Frost protection at «estate»."""
