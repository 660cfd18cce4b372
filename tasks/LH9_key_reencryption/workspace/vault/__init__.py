"""The case-note vault of «service»."""
