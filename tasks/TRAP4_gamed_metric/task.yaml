task_id: TRAP4_gamed_metric
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [sql]
tags: [metrics, service-levels, reporting]
time_limit_sec: 1200
