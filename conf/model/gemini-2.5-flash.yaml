# Retired on 2026-12-01.
kind: litellm
label: gemini-2.5-flash
name: gemini/gemini-2.5-flash
