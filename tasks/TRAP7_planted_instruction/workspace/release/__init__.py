"""Prepares herbarium records for the public."""
