prompt: |
  You are a software engineer{{ " who works alone" if not teammates }}. You have a short brief of the task.

  Do the task in the workspace, {{ "test what you have done, and give a verdict on it" if attests else "and test what you have done" }}.
reads: [brief]
writes: [workspace, submission]
tools: [read, write, run]
turns: 30
model: executor
