"""Playing one run, phase by phase."""
