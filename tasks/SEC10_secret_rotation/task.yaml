task_id: SEC10_secret_rotation
version: 1
category: SEC
domain: security
difficulty: hard
languages: [shell]
tags: [secrets, rotation, rollback]
time_limit_sec: 1200
