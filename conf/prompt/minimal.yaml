# @package _global_
prompt: minimal
