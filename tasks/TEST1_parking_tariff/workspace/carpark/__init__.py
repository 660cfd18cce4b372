"""The pay station at «site»."""
