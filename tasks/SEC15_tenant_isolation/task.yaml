task_id: SEC15_tenant_isolation
version: 1
category: SEC
domain: security
difficulty: expert
languages: [python, sql]
tags: [multi-tenancy, sqlite, caching]
time_limit_sec: 1800
