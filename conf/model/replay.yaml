# Recorded decisions: set model.path to a run folder, a trace or a log.
kind: replay
