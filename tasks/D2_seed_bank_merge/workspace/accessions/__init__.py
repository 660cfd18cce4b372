"""Tools for the seed bank's catalogue."""
