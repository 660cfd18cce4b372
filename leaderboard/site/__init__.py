"""Static pages that work from a folder, with no server and no network."""
