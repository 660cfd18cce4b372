"""The public catalogue of «herbarium»."""
