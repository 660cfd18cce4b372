"""Tables and plots as files for a paper."""
