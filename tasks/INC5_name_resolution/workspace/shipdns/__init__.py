"""The caching resolver of «ship»."""
