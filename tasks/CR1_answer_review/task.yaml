task_id: CR1_answer_review
version: 1
category: CR
domain: code-review
difficulty: medium
languages: [python]
tags: [review, scheduling, feature]
time_limit_sec: 900
