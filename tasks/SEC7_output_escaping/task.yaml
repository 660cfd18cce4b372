task_id: SEC7_output_escaping
version: 1
category: SEC
domain: security
difficulty: medium
languages: [javascript]
tags: [xss, templates, markup]
time_limit_sec: 900
