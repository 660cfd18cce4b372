"""The link between a lift turnstile and the pass service."""
