# Retired on 2026-05-15. xAI serves Grok 4.3 under this name.
kind: litellm
label: grok-4.1
name: xai/grok-4-1-fast-reasoning
