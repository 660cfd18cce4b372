task_id: INC11_cache_stampede
version: 1
category: INC
domain: web
difficulty: expert
languages: [javascript]
tags: [incident, cache, concurrency]
time_limit_sec: 1800
