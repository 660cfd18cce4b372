task_id: P8_expense_approval
version: 1
category: POL
domain: policy
difficulty: medium
languages: [python]
tags: [approvals, delegation, volunteers]
time_limit_sec: 900
