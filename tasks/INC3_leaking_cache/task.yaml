task_id: INC3_leaking_cache
version: 1
category: INC
domain: embedded
difficulty: hard
languages: [javascript]
tags: [incident, memory-leak, cache]
time_limit_sec: 1200
