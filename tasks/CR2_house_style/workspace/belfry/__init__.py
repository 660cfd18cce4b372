"""Records of the «guild»."""
