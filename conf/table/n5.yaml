# @package _global_
philosophers: 5
