kind: litellm
label: gemini-3-flash-preview
name: gemini/gemini-3-flash-preview
