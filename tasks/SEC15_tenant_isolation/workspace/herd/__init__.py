"""Herd records of «coop»."""
