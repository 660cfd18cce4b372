# @package _global_
prompt: symmetry_breaking
