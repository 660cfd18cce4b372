kind: litellm
label: gpt-6.2-sol
name: openai/gpt-6.2-sol
