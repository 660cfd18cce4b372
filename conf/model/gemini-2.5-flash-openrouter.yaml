# As DPBench's second release called it.
kind: litellm
label: gemini-2.5-flash
name: openrouter/google/gemini-2.5-flash
