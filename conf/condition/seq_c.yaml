benchmark: dpbench
name: seq_c
mode: sequential
communication: true
