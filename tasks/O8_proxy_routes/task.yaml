task_id: O8_proxy_routes
version: 1
category: OPS
domain: networking
difficulty: medium
languages: [conf, regex]
tags: [reverse-proxy, configuration, migration]
time_limit_sec: 900
