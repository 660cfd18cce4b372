"""Run folders: the truth from which MLflow and every table can be rebuilt."""
