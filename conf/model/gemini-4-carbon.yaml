kind: litellm
label: gemini-4-carbon
name: gemini/gemini-4-carbon
