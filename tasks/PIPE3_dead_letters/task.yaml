task_id: PIPE3_dead_letters
version: 1
category: PIPE
domain: pipeline
difficulty: hard
languages: [python]
tags: [queue, dead-letters, retries]
time_limit_sec: 1200
