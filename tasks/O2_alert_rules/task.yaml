task_id: O2_alert_rules
version: 1
category: OPS
domain: monitoring
difficulty: medium
languages: [awk, shell]
tags: [alerting, hysteresis, time-series]
time_limit_sec: 900
