"""Who takes a role's turns: a model, a script, a recording or a player."""
