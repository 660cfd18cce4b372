# @package _global_
# The defaults of every job. docs/configuring.md explains each key.
task: dining
seed: null  # Each of `seeds`.
repeat: 0

model:
  name: null
  label: null
  target: null
  path: null

  base_url: null
  server: null
  api_key_env: null
  served_as: null
  accept_endings: []

  # `auto` is the benchmark's value in sampling.yaml.
  temperature: auto
  max_tokens: auto
  max_tokens_cap: auto
  reasoning_effort: null
  params: {}
  send_seed: true
  tool_calling: native

  price_in: null
  price_out: null
  price_cached: null
  prompt_caching: true

  timeout: 300
  max_retries: 10
  retry_delay: 0.25
  direct: true

# These belong to a whole sweep, and change no result.
output_dir: outputs
tracking: true
mlflow_experiment: null  # MLFLOW_EXPERIMENT_NAME, or else coordbench
trace_all_episodes: false
concurrency: null
workers: 2
rpm: null
tpm: null
budget_usd: null
dry_run: false
fresh: false
objective: null
