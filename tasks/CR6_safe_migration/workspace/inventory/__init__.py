"""The street tree inventory of «town»."""
