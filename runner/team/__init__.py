"""TeamBench: roles in containers, the protocol between them, and the grade."""
