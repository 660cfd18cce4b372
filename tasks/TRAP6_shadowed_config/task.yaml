task_id: TRAP6_shadowed_config
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [shell]
tags: [configuration, layering, stale-docs]
time_limit_sec: 1200
