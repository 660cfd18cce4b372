# Never acts.
kind: scripted
name: wait
