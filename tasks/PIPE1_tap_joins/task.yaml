task_id: PIPE1_tap_joins
version: 1
category: PIPE
domain: pipeline
difficulty: hard
languages: [python]
tags: [etl, as-of-join, feature]
time_limit_sec: 1200
