task_id: CROSS3_dome_bridge
version: 1
category: CROSS
domain: integration
difficulty: expert
languages: [javascript]
tags: [protocol-bridge, serial, state-machine]
time_limit_sec: 1800
