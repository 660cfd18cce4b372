# @package _global_
philosophers: 3
