kind: litellm
label: grok-4.7
name: xai/grok-4.7
