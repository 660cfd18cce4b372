"""The race office of the «race»."""
