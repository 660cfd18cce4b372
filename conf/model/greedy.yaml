# Always takes the left fork first.
kind: scripted
name: greedy
