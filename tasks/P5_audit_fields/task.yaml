task_id: P5_audit_fields
version: 1
category: POL
domain: policy
difficulty: medium
languages: [sql]
tags: [audit-trail, triggers, pedigree]
time_limit_sec: 900
