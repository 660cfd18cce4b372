"""Split times over packet radio."""
