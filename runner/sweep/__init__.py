"""Running the jobs of a plan: many at once, resumably, and with progress."""
