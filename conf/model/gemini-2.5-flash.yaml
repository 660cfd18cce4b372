kind: litellm
label: gemini-2.5-flash
name: gemini/gemini-2.5-flash
