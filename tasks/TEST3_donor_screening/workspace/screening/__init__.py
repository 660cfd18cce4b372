"""Donor screening for «county»."""
