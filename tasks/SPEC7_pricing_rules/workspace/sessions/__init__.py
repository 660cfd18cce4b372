"""Session fees at «studio»."""
