kind: litellm
label: deepseek-v4-pro
name: deepseek/deepseek-v4-pro
