task_id: IR5_unreliable_source
version: 1
category: IR
domain: retrieval
difficulty: easy
languages: [json]
tags: [citations, source-criticism, ballooning]
time_limit_sec: 600
