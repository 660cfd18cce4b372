kind: litellm
label: gemini-3.1-pro-preview
name: gemini/gemini-3.1-pro-preview
