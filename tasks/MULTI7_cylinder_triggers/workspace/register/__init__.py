"""The cylinder register of «club»."""
