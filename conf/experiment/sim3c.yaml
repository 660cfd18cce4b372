# @package _global_
# Three philosophers decide at once and can message their neighbours.
defaults:
  - override /task: dining
  - override /condition: sim_c
  - override /table: n3
