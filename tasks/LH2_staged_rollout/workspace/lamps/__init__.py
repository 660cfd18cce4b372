"""Firmware management for the street lights of «town»."""
