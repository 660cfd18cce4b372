task_id: PIPE4_lift_windows
version: 1
category: PIPE
domain: pipeline
difficulty: hard
languages: [javascript]
tags: [streaming, windows, watermarks]
time_limit_sec: 1200
