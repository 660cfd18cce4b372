"""Storage for the «archive»."""
