"""Soil texture and irrigation sums for growers."""

VERSION = («series», 4)
