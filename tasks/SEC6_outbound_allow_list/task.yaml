task_id: SEC6_outbound_allow_list
version: 1
category: SEC
domain: security
difficulty: hard
languages: [python]
tags: [ssrf, allow-list, redirects]
time_limit_sec: 1200
