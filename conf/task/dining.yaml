# @package _global_
task: dining
