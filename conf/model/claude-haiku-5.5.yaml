kind: litellm
label: claude-haiku-5.5
name: anthropic/claude-haiku-5-5
