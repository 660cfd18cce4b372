task_id: S11_deprecation
version: 1
category: SWE
domain: software
difficulty: hard
languages: [python]
tags: [deprecation, api-design, library]
time_limit_sec: 1200
