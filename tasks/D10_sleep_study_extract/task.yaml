task_id: D10_sleep_study_extract
version: 1
category: DATA
domain: data
difficulty: expert
languages: [python]
tags: [pseudonymisation, privacy, health-data]
time_limit_sec: 1800
