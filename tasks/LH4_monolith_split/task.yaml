task_id: LH4_monolith_split
version: 1
category: LH
domain: architecture
difficulty: expert
languages: [python, sql]
tags: [migration, outbox, ordered-steps]
time_limit_sec: 1800
