task_id: CR2_house_style
version: 1
category: CR
domain: code-review
difficulty: easy
languages: [python]
tags: [style-guide, refactor, api-conventions]
time_limit_sec: 600
