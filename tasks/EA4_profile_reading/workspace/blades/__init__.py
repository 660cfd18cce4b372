"""Blade inspection reports."""
