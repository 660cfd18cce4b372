"""Settings for the imaging script."""
