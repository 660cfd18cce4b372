# Takes the lower-numbered fork first.
kind: scripted
name: ordered
