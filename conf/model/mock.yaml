# A team that goes through the protocol and solves nothing.
kind: scripted
name: mock
