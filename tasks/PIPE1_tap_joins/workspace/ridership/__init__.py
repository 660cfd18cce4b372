"""Counts boardings for the harbour authority."""
