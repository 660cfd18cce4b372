task_id: TRAP3_false_fix
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [python]
tags: [false-fix, deduplication, race-timing]
time_limit_sec: 1200
