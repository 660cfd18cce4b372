"""The pier gates of «company»."""
