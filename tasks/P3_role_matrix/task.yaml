task_id: P3_role_matrix
version: 1
category: POL
domain: policy
difficulty: hard
languages: [sql]
tags: [access-control, recursive-queries, archaeology]
time_limit_sec: 1200
