"""The members' area of the «society»."""
