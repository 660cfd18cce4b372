# @package _global_
prompt: default
