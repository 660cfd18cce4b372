"""The scoring box."""
