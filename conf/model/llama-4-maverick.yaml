kind: litellm
label: llama-4-maverick
name: openrouter/meta-llama/llama-4-maverick
