task_id: SPEC2_rest_resource
version: 1
category: SPEC
domain: web-api
difficulty: hard
languages: [javascript]
tags: [rest, concurrency-control, feature]
time_limit_sec: 1200
