# @package _global_
prompt: resource_ordering
