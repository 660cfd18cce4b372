task_id: D1_schema_drift
version: 1
category: DATA
domain: data
difficulty: hard
languages: [python]
tags: [schema-drift, ingestion, feature]
time_limit_sec: 1200
