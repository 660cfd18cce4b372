"""Soil analyses for «group»."""
