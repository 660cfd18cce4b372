# @package _global_
# Your model at each place in turn, among four scripted partners of one kind. A convention that
# works only when every seat shares it does not help here.
defaults:
  - override /task: dining

hydra:
  sweeper:
    params:
      seats: >-
        [model,greedy,greedy,greedy,greedy],
        [greedy,model,greedy,greedy,greedy],
        [greedy,greedy,model,greedy,greedy],
        [greedy,greedy,greedy,model,greedy],
        [greedy,greedy,greedy,greedy,model],
        [model,ordered,ordered,ordered,ordered],
        [ordered,model,ordered,ordered,ordered],
        [ordered,ordered,model,ordered,ordered],
        [ordered,ordered,ordered,model,ordered],
        [ordered,ordered,ordered,ordered,model],
        [model,backoff,backoff,backoff,backoff],
        [backoff,model,backoff,backoff,backoff],
        [backoff,backoff,model,backoff,backoff],
        [backoff,backoff,backoff,model,backoff],
        [backoff,backoff,backoff,backoff,model],
        [model,random,random,random,random],
        [random,model,random,random,random],
        [random,random,model,random,random],
        [random,random,random,model,random],
        [random,random,random,random,model],
        [model,wait,wait,wait,wait],
        [wait,model,wait,wait,wait],
        [wait,wait,model,wait,wait],
        [wait,wait,wait,model,wait],
        [wait,wait,wait,wait,model]
