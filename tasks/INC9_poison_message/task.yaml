task_id: INC9_poison_message
version: 1
category: INC
domain: messaging
difficulty: hard
languages: [python, sql]
tags: [incident, queue, dead-letters]
time_limit_sec: 1200
