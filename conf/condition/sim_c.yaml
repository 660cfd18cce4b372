benchmark: dpbench
name: sim_c
mode: simultaneous
communication: true
