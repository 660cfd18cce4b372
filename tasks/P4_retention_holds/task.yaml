task_id: P4_retention_holds
version: 1
category: POL
domain: policy
difficulty: hard
languages: [python]
tags: [retention, legal-hold, cctv]
time_limit_sec: 1200
