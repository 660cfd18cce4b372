task_id: IR7_same_name
version: 1
category: IR
domain: retrieval
difficulty: easy
languages: [csv]
tags: [citations, entity-resolution, museum]
time_limit_sec: 600
