# As DPBench's second release called it. LiteLLM lists no price for this route, so it has Google's.
kind: litellm
label: gemini-2.5-flash
name: openrouter/google/gemini-2.5-flash
price_in: 0.3
price_out: 2.5
