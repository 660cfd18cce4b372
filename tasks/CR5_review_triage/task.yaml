task_id: CR5_review_triage
version: 1
category: CR
domain: code-review
difficulty: easy
languages: [python, json]
tags: [triage, review, judgement]
time_limit_sec: 600
