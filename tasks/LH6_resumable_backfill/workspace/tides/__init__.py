"""The tide archive of the «estuary»."""
