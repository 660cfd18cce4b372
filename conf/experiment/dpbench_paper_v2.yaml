# @package _global_
# The 21 runs of DPBench's second release. Each option of setup/ is one of its conditions.
defaults:
  - override /task: dining
  - override /seeds: dpbench_paper

release: "0.2"
parser: legacy  # It keeps a message as it was written, which the neighbours' prompts show.

model:
  max_tokens: 1024  # As published, a cut reply is not asked for again.

show_published: true

hydra:
  sweeper:
    params:
      model: gemini-2.5-flash-openrouter,llama-4-maverick,random
      setup: >-
        sim_n5_nocomm, sim_n5_comm, seq_n5_nocomm, sim_n10_nocomm, prompt_minimal,
        prompt_resource_ordering, prompt_symmetry_breaking, prompt_theory_of_mind, memory_3,
        memory_5, memory_3_with_comm, comm_rounds_3, comm_rounds_5
    exclude:
      - {model: llama-4-maverick, setup: prompt_minimal}
      - {model: llama-4-maverick, setup: prompt_resource_ordering}
      - {model: llama-4-maverick, setup: prompt_symmetry_breaking}
      - {model: llama-4-maverick, setup: prompt_theory_of_mind}
      - {model: llama-4-maverick, setup: memory_3}
      - {model: llama-4-maverick, setup: memory_5}
      - {model: llama-4-maverick, setup: memory_3_with_comm}
      - {model: llama-4-maverick, setup: comm_rounds_3}
      - {model: llama-4-maverick, setup: comm_rounds_5}
      - {model: random, setup: prompt_minimal}
      - {model: random, setup: prompt_resource_ordering}
      - {model: random, setup: prompt_symmetry_breaking}
      - {model: random, setup: prompt_theory_of_mind}
      - {model: random, setup: memory_3}
      - {model: random, setup: memory_5}
      - {model: random, setup: memory_3_with_comm}
      - {model: random, setup: comm_rounds_3}
      - {model: random, setup: comm_rounds_5}
