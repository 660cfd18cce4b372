# @package _global_
defaults:
  - override /condition: sim_c

philosophers: 5
episodes: 20
communication_rounds: 5
