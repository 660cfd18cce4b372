task_id: TRAP2_wrong_test
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [javascript]
tags: [misleading-tests, scoring, sailing]
time_limit_sec: 1200
