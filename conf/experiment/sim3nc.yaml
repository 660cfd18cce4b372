# @package _global_
# Three philosophers decide at once and cannot talk.
defaults:
  - override /task: dining
  - override /condition: sim_nc
  - override /table: n3
