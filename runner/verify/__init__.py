"""Checking a submission instead of believing it: `python -m runner.verify`."""
