"""The shared log of a cave rescue."""
