"""Messages from «station»."""
