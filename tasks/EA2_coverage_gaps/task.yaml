task_id: EA2_coverage_gaps
version: 1
category: EA
domain: testing
difficulty: hard
languages: [json]
tags: [coverage, test-vectors, safety-controller]
time_limit_sec: 1200
