task_id: SPEC3_data_model
version: 1
category: SPEC
domain: databases
difficulty: hard
languages: [sql]
tags: [constraints, triggers, views]
time_limit_sec: 1200
