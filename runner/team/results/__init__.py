"""What a run came to: its metrics, its page and its row in the terminal."""
