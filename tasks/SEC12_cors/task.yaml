task_id: SEC12_cors
version: 1
category: SEC
domain: security
difficulty: hard
languages: [javascript]
tags: [cors, http, caching]
time_limit_sec: 1200
