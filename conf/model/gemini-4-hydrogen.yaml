kind: litellm
label: gemini-4-hydrogen
name: gemini/gemini-4-hydrogen
