task_id: DIST4_logical_clocks
version: 1
category: DIST
domain: emergency-services
difficulty: hard
languages: [python]
tags: [simulated-network, hybrid-clocks, causality]
time_limit_sec: 1200
