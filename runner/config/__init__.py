"""From Hydra's overrides to typed job configs."""
