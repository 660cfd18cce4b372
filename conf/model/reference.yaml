# A team whose Planner or Oracle passes on the reference solution, to calibrate the harness.
kind: scripted
name: reference
