"""Indexes of the parish registers of «parish»."""
