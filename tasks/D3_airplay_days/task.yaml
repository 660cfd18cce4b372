task_id: D3_airplay_days
version: 1
category: DATA
domain: data
difficulty: medium
languages: [python]
tags: [time-zones, dst, bug]
time_limit_sec: 900
