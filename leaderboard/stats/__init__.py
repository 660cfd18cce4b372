"""Figures with their intervals, as DataFrames. docs/statistics.md gives the methods."""
