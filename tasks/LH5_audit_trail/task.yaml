task_id: LH5_audit_trail
version: 1
category: LH
domain: compliance
difficulty: hard
languages: [sql, python]
tags: [audit, history, ordered-steps]
time_limit_sec: 1200
