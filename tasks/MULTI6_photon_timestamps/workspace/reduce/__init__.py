"""From the photometer's raw dump to a run file."""
