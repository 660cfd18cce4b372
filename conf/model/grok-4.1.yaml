kind: litellm
label: grok-4.1
name: xai/grok-4-1-fast-reasoning
