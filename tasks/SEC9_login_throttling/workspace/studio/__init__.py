"""The remote studio of «station»."""
