"""The submission file: reading it as a stranger's, checking it, and writing it."""
