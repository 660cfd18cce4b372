# Any model that LiteLLM can call: set model.name, and model.base_url for a server of your own.
kind: litellm
