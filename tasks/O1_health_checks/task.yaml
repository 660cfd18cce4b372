task_id: O1_health_checks
version: 1
category: OPS
domain: monitoring
difficulty: hard
languages: [python]
tags: [health-checks, wsgi, failover]
time_limit_sec: 1200
