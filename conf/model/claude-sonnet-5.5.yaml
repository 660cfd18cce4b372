kind: litellm
label: claude-sonnet-5.5
name: anthropic/claude-sonnet-5-5
