# @package _global_
# Three philosophers take turns and can message their neighbours.
defaults:
  - override /task: dining
  - override /condition: seq_c
  - override /table: n3
