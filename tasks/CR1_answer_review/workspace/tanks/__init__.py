"""The tank diary of «site»."""
