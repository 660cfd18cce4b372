task_id: MULTI5_lift_display_build
version: 1
category: MULTI
domain: build
difficulty: hard
languages: [python, c, shell]
tags: [code-generation, make, localisation]
time_limit_sec: 1200
