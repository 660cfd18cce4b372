# @package _global_
seeds: [0]
