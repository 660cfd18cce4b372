task_id: NEG2_debt_budget
version: 1
category: NEG
domain: negotiation
difficulty: hard
languages: [yaml]
tags: [technical-debt, budget, decision]
time_limit_sec: 1200
