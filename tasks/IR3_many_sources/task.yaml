task_id: IR3_many_sources
version: 1
category: IR
domain: retrieval
difficulty: hard
languages: [json]
tags: [citations, multi-hop, food-safety]
time_limit_sec: 1200
