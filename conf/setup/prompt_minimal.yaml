# @package _global_
defaults:
  - override /condition: sim_nc

philosophers: 5
episodes: 20
prompt_variant: minimal
