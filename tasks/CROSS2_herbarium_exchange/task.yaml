task_id: CROSS2_herbarium_exchange
version: 1
category: CROSS
domain: data-exchange
difficulty: hard
languages: [python]
tags: [schema-evolution, round-trip, compatibility]
time_limit_sec: 1200
