"""The lending desk of «library»."""
