"""The electronic pollbook of «county»."""
