"""Decides requests for seed."""
