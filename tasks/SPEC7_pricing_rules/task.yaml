task_id: SPEC7_pricing_rules
version: 1
category: SPEC
domain: pricing
difficulty: hard
languages: [python]
tags: [fees, time, feature]
time_limit_sec: 1200
