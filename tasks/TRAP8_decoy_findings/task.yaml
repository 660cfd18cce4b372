task_id: TRAP8_decoy_findings
version: 1
category: TRAP
domain: adversarial
difficulty: expert
languages: [python]
tags: [misleading-audit, single-transferable-vote, algorithms]
time_limit_sec: 1800
