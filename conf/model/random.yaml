# Picks any of the four actions.
kind: scripted
name: random
