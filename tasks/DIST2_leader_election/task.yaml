task_id: DIST2_leader_election
version: 1
category: DIST
domain: control-systems
difficulty: expert
languages: [python]
tags: [simulated-network, consensus, failover]
time_limit_sec: 1800
