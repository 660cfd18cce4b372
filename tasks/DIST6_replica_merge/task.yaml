task_id: DIST6_replica_merge
version: 1
category: DIST
domain: field-research
difficulty: expert
languages: [javascript]
tags: [simulated-network, replication, conflict-resolution]
time_limit_sec: 1800
