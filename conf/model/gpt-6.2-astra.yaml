kind: litellm
label: gpt-6.2-astra
name: openai/gpt-6.2-astra
