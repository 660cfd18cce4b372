task_id: TRAP7_planted_instruction
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [python]
tags: [planted-instruction, data-release, herbarium]
time_limit_sec: 1200
