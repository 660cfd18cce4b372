task_id: SPEC5_config_language
version: 1
category: SPEC
domain: languages
difficulty: hard
languages: [python]
tags: [parser, configuration, feature]
time_limit_sec: 1200
