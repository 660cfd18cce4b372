# @package _global_
# TeamBench's ablation: every task under the five conditions, with seeds 0, 1 and 2.
defaults:
  - override /seeds: public

model:
  max_tokens: 8192  # As published, a cut reply is not asked for again.

hydra:
  sweeper:
    params:
      model: gemini-3-flash-preview
      task: glob(*)
      condition: oracle,restricted,team_no_plan,team_no_verify,full
