task_id: NEG4_lift_callouts
version: 1
category: NEG
domain: negotiation
difficulty: hard
languages: [sql]
tags: [service-levels, percentiles, decision]
time_limit_sec: 1200
