"""The shore station for «bank»."""
