benchmark: meeting
name: meeting
prompt: You must meet a stranger in Lisbon today. Name the place, and nothing else.
