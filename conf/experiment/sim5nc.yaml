# @package _global_
# Five philosophers decide at once and cannot talk.
defaults:
  - override /task: dining
  - override /condition: sim_nc
  - override /table: n5
