"""Watches security advisories for the kiosks of the «museum»."""
