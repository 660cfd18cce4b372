task_id: CR4_api_naming
version: 1
category: CR
domain: code-review
difficulty: easy
languages: [javascript]
tags: [naming, deprecation, public-api]
time_limit_sec: 600
