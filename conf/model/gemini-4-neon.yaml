kind: litellm
label: gemini-4-neon
name: gemini/gemini-4-neon
