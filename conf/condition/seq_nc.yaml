benchmark: dpbench
name: seq_nc
mode: sequential
communication: false
