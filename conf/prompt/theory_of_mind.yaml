# @package _global_
prompt: theory_of_mind
