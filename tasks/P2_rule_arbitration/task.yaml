task_id: P2_rule_arbitration
version: 1
category: POL
domain: policy
difficulty: hard
languages: [javascript]
tags: [precedence, conflicting-rules, water]
time_limit_sec: 1200
