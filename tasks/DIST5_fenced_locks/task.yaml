task_id: DIST5_fenced_locks
version: 1
category: DIST
domain: archives
difficulty: hard
languages: [python]
tags: [simulated-network, leases, fencing]
time_limit_sec: 1200
