# One planner moves every seat of a small table, as well as can be done.
kind: scripted
name: optimal
