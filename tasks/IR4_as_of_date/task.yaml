task_id: IR4_as_of_date
version: 1
category: IR
domain: retrieval
difficulty: medium
languages: [csv]
tags: [citations, effective-dates, collective-agreement]
time_limit_sec: 900
