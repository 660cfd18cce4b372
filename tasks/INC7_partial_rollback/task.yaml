task_id: INC7_partial_rollback
version: 1
category: INC
domain: deployment
difficulty: expert
languages: [python]
tags: [incident, rollback, journal]
time_limit_sec: 1800
