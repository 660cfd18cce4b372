# @package _global_
philosophers: 10
