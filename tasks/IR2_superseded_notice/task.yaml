task_id: IR2_superseded_notice
version: 1
category: IR
domain: retrieval
difficulty: easy
languages: [yaml]
tags: [citations, supersession, navigation]
time_limit_sec: 600
