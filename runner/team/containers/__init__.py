"""Sharing this machine among runs' containers, and keeping their files safe."""
