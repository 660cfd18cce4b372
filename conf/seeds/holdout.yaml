# @package _global_
# Names only. The seeds are derived from COORDBENCH_HOLDOUT_SECRET, and never stored.
seeds: [holdout-0, holdout-1, holdout-2]
