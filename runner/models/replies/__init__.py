"""Reading what a server sent, as the model meant it."""
