task_id: CROSS7_radio_config_drift
version: 1
category: CROSS
domain: configuration
difficulty: expert
languages: [python]
tags: [config-drift, reconciliation, units]
time_limit_sec: 1800
