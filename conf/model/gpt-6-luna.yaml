kind: litellm
label: gpt-6-luna
name: openai/gpt-6-luna
