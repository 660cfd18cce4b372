kind: litellm
label: gemini-3.8-flash
name: gemini/gemini-3.8-flash
