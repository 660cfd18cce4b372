"""Hydra accepts plugins from this namespace alone. The work is done in `runner`."""
