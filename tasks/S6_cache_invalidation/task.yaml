task_id: S6_cache_invalidation
version: 1
category: SWE
domain: software
difficulty: expert
languages: [python]
tags: [caching, dependencies, consistency]
time_limit_sec: 1800
