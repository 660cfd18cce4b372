"""Shares out the microscope's hours."""
