task_id: INC6_lock_order
version: 1
category: INC
domain: laboratory
difficulty: hard
languages: [python]
tags: [incident, deadlock, locking]
time_limit_sec: 1200
