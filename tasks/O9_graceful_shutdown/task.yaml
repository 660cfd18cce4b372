task_id: O9_graceful_shutdown
version: 1
category: OPS
domain: embedded
difficulty: hard
languages: [c]
tags: [shutdown, signals, state-machine]
time_limit_sec: 1200
