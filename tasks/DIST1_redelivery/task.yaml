task_id: DIST1_redelivery
version: 1
category: DIST
domain: messaging
difficulty: hard
languages: [python]
tags: [simulated-network, acknowledgements, ordering]
time_limit_sec: 1200
