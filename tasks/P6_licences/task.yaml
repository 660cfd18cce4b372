task_id: P6_licences
version: 1
category: POL
domain: policy
difficulty: hard
languages: [python]
tags: [licences, spdx, dependency-graph]
time_limit_sec: 1200
