# @package _global_
defaults:
  - override /condition: seq_nc

philosophers: 5
episodes: 30
