kind: litellm
label: claude-opus-5.5
name: anthropic/claude-opus-5-5
