task_id: S10_plurals
version: 1
category: SWE
domain: localisation
difficulty: medium
languages: [javascript]
tags: [i18n, plurals, feature]
time_limit_sec: 900
