task_id: SPEC6_version_ranges
version: 1
category: SPEC
domain: software
difficulty: medium
languages: [javascript]
tags: [parser, versions, feature]
time_limit_sec: 900
