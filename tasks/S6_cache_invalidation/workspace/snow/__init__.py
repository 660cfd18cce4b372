"""The snow report of «resort»."""
