kind: litellm
label: claude-fable-5.2
name: anthropic/claude-fable-5-2
