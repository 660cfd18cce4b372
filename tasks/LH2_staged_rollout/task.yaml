task_id: LH2_staged_rollout
version: 1
category: LH
domain: fleet-management
difficulty: hard
languages: [python]
tags: [rollout, rollback, ordered-steps]
time_limit_sec: 1200
