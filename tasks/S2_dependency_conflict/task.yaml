task_id: S2_dependency_conflict
version: 1
category: SWE
domain: software
difficulty: hard
languages: [python]
tags: [dependencies, upgrade, porting]
time_limit_sec: 1200
