task_id: IR1_evidence
version: 1
category: IR
domain: retrieval
difficulty: easy
languages: [json]
tags: [citations, archive, evidence]
time_limit_sec: 600
