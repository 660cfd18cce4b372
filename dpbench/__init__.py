"""The Dining Philosophers benchmark."""
