task_id: O6_dockerfile_policy
version: 1
category: OPS
domain: containers
difficulty: hard
languages: [python]
tags: [dockerfile, linter, multi-stage]
time_limit_sec: 1200
