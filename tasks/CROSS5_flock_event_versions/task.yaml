task_id: CROSS5_flock_event_versions
version: 1
category: CROSS
domain: event-sourcing
difficulty: hard
languages: [javascript]
tags: [event-versions, upcasting, replay]
time_limit_sec: 1200
