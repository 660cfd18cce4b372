"""Prepares the weekly edition of «charity»."""
