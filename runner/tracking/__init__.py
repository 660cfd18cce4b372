"""MLflow: a copy of the run folders, made by one writer away from the sweep."""
