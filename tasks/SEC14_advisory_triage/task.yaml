task_id: SEC14_advisory_triage
version: 1
category: SEC
domain: security
difficulty: expert
languages: [python]
tags: [advisories, dependencies, triage]
time_limit_sec: 1800
