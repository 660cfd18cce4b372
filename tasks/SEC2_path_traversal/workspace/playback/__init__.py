"""Sound playback at «theatre»."""
