# Puts its fork down when the other is taken, and tries again later.
kind: scripted
name: backoff
