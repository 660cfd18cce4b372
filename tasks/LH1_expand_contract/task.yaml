task_id: LH1_expand_contract
version: 1
category: LH
domain: databases
difficulty: hard
languages: [sql]
tags: [migration, triggers, ordered-steps]
time_limit_sec: 1200
