"""Saturday tournaments of «league»."""
