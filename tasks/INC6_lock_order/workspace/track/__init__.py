"""The sample track of «lab»."""
