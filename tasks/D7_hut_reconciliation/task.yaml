task_id: D7_hut_reconciliation
version: 1
category: DATA
domain: data
difficulty: expert
languages: [python]
tags: [reconciliation, ledger, parsing]
time_limit_sec: 1800
