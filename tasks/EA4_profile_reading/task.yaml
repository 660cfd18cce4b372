task_id: EA4_profile_reading
version: 1
category: EA
domain: performance
difficulty: hard
languages: [python]
tags: [profiling, caching, batching]
time_limit_sec: 1200
