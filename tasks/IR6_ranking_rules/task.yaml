task_id: IR6_ranking_rules
version: 1
category: IR
domain: retrieval
difficulty: hard
languages: [json]
tags: [citations, ranking, sheepdog-trials]
time_limit_sec: 1200
