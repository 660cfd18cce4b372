"""Team tasks: their format, rendering, checks and gate."""
