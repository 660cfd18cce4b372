"""Firmware of the stations of «network»."""
