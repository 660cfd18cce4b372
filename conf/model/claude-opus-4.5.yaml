# To be retired on 2027-01-22.
kind: litellm
label: claude-opus-4.5
name: anthropic/claude-opus-4-5-20251101
