# @package _global_
# The 15 runs of DPBench's first release. The defaults are theirs: 20 episodes of 30 timesteps,
# and temperature 0.7.
defaults:
  - override /task: dining
  - override /seeds: dpbench_paper

model:
  max_tokens: 1024  # As published, a cut reply is not asked for again.

show_published: true

hydra:
  sweeper:
    params:
      model: gpt-5.2,claude-opus-4.5,grok-4.1
      table: n5,n3
      condition: sim_nc,sim_c,seq_nc,seq_c
    exclude:
      - {model: claude-opus-4.5, table: n3}
      - {model: grok-4.1, table: n3}
      - {model: grok-4.1, condition: seq_c}
