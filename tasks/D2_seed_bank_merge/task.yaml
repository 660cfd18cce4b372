task_id: D2_seed_bank_merge
version: 1
category: DATA
domain: data
difficulty: hard
languages: [python]
tags: [deduplication, survivorship, feature]
time_limit_sec: 1200
