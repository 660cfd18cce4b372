"""How the sweeps in a folder stand, from another shell. Nothing here writes a file."""
