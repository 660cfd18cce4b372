"""From stored runs to submissions."""
