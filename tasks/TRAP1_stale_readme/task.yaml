task_id: TRAP1_stale_readme
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [python]
tags: [binary-format, stale-docs, sensors]
time_limit_sec: 1200
