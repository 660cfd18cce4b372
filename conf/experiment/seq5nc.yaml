# @package _global_
# Five philosophers take turns and cannot talk.
defaults:
  - override /task: dining
  - override /condition: seq_nc
  - override /table: n5
