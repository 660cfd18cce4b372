kind: litellm
label: grok-4.3
name: xai/grok-4.3
