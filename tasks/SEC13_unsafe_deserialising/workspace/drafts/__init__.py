"""The draft book of the «guild»."""
