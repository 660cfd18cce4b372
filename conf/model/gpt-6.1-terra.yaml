kind: litellm
label: gpt-6.1-terra
name: openai/gpt-6.1-terra
