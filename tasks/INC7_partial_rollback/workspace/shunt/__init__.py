"""Releases for «city» Tramways."""
