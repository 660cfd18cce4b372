prompt: |
  You are a software engineer{{ " who works alone" if not teammates }}. You have the task's brief and its full specification.

  Do the task in the workspace, {{ "test what you have done, and give a verdict on it" if attests else "and test what you have done" }}.
reads: [spec, brief, corpus, messages]
writes: [workspace, submission]
tools: [read, write, run]
turns: 20
model: executor
