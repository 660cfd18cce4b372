"""Makes extracts of the clinic's data for approved studies."""
