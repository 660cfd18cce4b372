"""Plans a CI run."""
