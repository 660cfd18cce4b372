"""Health endpoints for the playout servers."""
