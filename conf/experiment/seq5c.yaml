# @package _global_
# Five philosophers take turns and can message their neighbours.
defaults:
  - override /task: dining
  - override /condition: seq_c
  - override /table: n5
