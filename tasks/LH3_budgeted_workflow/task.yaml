task_id: LH3_budgeted_workflow
version: 1
category: LH
domain: workflows
difficulty: hard
languages: [javascript]
tags: [budget, scheduling, ordered-steps]
time_limit_sec: 1200
