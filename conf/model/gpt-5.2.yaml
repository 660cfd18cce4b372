kind: litellm
label: gpt-5.2
name: openai/gpt-5.2-2025-12-11
