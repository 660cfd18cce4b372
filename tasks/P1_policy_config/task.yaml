task_id: P1_policy_config
version: 1
category: POL
domain: policy
difficulty: medium
languages: [json]
tags: [config, rule-order, genebank]
time_limit_sec: 900
