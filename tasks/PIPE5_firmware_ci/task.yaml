task_id: PIPE5_firmware_ci
version: 1
category: PIPE
domain: pipeline
difficulty: hard
languages: [python]
tags: [ci, dependency-graph, scheduling]
time_limit_sec: 1200
