# @package _global_
defaults:
  - override /condition: sim_nc

philosophers: 10
episodes: 30
