# What `auto` means for a model, in each benchmark. `cap` is for model.max_tokens_cap.
dpbench: {temperature: 0.7, max_tokens: 1024, cap: 16384}
teambench: {temperature: 0.2, max_tokens: 8192, cap: 32768}
