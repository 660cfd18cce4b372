# @package _global_
# The defaults of a table job. docs/dpbench.md explains each key.
release: "0.1"
philosophers: 5
seats: null  # Each seat's model. With null, `model` has them all.
episodes: 20
max_timesteps: 30
max_rounds: null
prompt: default
prompt_variant: null
parser: default
memory_window: 0
memory_scope: seat
communication_rounds: 1
deadlock_terminal: true
backoff_threshold: 0
backoff_probability: 0.5
tie_break: seat_order
show_published: false
