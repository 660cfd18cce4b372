"""Camera traps of the «project»."""
