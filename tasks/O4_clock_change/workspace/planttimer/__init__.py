"""The plant timer of «bakery»."""
