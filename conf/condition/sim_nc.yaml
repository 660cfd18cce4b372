benchmark: dpbench
name: sim_nc
mode: simultaneous
communication: false
