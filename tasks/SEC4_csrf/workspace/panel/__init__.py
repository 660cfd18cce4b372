"""The observatory's control panel."""
