task_id: S9_plugin_order
version: 1
category: SWE
domain: software
difficulty: hard
languages: [javascript]
tags: [plugins, ordering, lifecycle]
time_limit_sec: 1200
