"""The club's books."""
