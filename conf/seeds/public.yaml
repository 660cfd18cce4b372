# @package _global_
seeds: [0, 1, 2]
