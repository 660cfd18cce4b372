task_id: DIST3_idempotent_orders
version: 1
category: DIST
domain: utilities
difficulty: hard
languages: [javascript]
tags: [simulated-network, idempotency, races]
time_limit_sec: 1200
