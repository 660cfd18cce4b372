task_id: MULTI9_orienteering_results
version: 1
category: MULTI
domain: sport
difficulty: hard
languages: [c, shell]
tags: [pipeline, text-processing, ranking]
time_limit_sec: 1200
