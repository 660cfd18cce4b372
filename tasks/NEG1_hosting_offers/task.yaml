task_id: NEG1_hosting_offers
version: 1
category: NEG
domain: negotiation
difficulty: hard
languages: [json]
tags: [cost, latency, decision]
time_limit_sec: 1200
