task_id: NEG5_reader_release
version: 1
category: NEG
domain: negotiation
difficulty: hard
languages: [json]
tags: [release-scope, trade-offs, decision]
time_limit_sec: 1200
